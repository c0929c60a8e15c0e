import { purgeBin } from '#server/features/newsroom/writing/bin.ts';
import { hour } from '#server/platform/clock.ts';
import { type JobHandler, recurringJob } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import { scheduledPublishing } from './schedule.ts';

export function reviewJobs(platform: Platform): JobHandler[] {
  const { db, clock } = platform;
  return [scheduledPublishing(platform), recurringJob('purge-bin', hour, () => purgeBin(db, clock.now()))];
}
