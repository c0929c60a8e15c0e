import { withSnapshot } from '#server/platform/database/snapshot.ts';
import type { Finding } from '#server/platform/finding.ts';
import { createLog } from '#server/platform/log.ts';
import type { Settings } from '#server/platform/settings.ts';
import { backupPeriods, lastScheduledBackup } from './scheduled-backups.ts';

const subject = 'Backups';

export async function checkBackups(settings: Settings): Promise<Finding[]> {
  const { schedule, folder, keep } = settings.backups;
  if (schedule === 'off') {
    return [{ subject, state: 'off', says: 'None is scheduled. BACKUP_SCHEDULE=daily starts them.' }];
  }
  // What is wrong with the database is another check's to say.
  const last = await withSnapshot(settings, createLog('silent'), lastScheduledBackup).catch(() => undefined);
  const plan = `Taken ${schedule} into ${folder}, which keeps ${keep}`;
  const says = `${plan}; ${last ? `the last was at ${last}` : 'there has been none yet'}.`;
  if (last && Date.now() - Date.parse(last) < 2 * backupPeriods[schedule])
    return [{ subject, state: 'ok', says }];
  const fix = 'Backups are taken while the site is served. If it is, see Jobs for the cause.';
  return [{ subject, state: 'warning', says, fix }];
}
