import type { DigestSchedule } from '#contract/calls/digest.ts';
import { holdSettings, storeSettings } from '#server/features/site/site-settings.ts';
import type { Act } from '#server/platform/audit.ts';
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
    refuseStaleSave(seenVersion, versionOfSchedule((await holdSettings(tx)).digest));
    await storeSettings(tx, { digest: { ...schedule, changedAt: act.at.toISOString() } }, act);
    return versionOfSchedule(schedule);
  });
}
