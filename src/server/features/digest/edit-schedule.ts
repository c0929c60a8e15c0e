import type { DigestSchedule } from '#contract/calls/digest.ts';
import { holdSettings, writeSettings } from '#server/features/site/site-settings.ts';
import { type Act, audit } from '#server/platform/audit.ts';
import { refuseStaleSave, versionOf } from '#server/platform/content-version.ts';
import type { Database } from '#server/platform/database/tables.ts';

export function versionOfSchedule({ isOn, hour, weekday }: DigestSchedule): string {
  return versionOf([isOn, hour, weekday]);
}

/** Gives the schedule's new version. */
export function editSchedule(
  db: Database,
  { seenVersion, ...schedule }: DigestSchedule & { seenVersion?: string },
  act: Act,
): Promise<string> {
  return db.transaction().execute(async (tx) => {
    const earlier = versionOfSchedule((await holdSettings(tx)).digest);
    refuseStaleSave(seenVersion, earlier);
    const version = versionOfSchedule(schedule);
    if (version === earlier) return version;
    await writeSettings(tx, { digest: { ...schedule, changedAt: act.at.toISOString() } });
    await audit(tx, act, 'digest.rescheduled', 'site', describeSchedule(schedule));
    return version;
  });
}

function describeSchedule({ isOn, hour, weekday }: DigestSchedule): string {
  return isOn ? `At ${String(hour).padStart(2, '0')}:00, the weekly one on ${weekday}` : 'Switched off';
}
