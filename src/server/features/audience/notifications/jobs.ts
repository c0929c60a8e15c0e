import { hour } from '#server/platform/clock.ts';
import { type JobHandler, recurringJob } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import { forgetOldNotifications } from './inbox.ts';

export function notificationPruning({ db, clock }: Platform): JobHandler {
  return recurringJob('forget-old-notifications', hour, () => forgetOldNotifications(db, clock.now()));
}
