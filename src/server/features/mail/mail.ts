import type { mailCalls, MailMode } from '#contract/calls/mail.ts';
import { hour } from '#server/platform/clock.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { handleJob, type JobHandler, recurringJob } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { Posting } from './letter.ts';
import { keepInOutbox, readOutbox, tidyOutbox } from './outbox.ts';
import { recordMailMode, sendMail } from './queue-mail.ts';
import { openSmtp, sendBySmtp } from './smtp.ts';

export interface Mail {
  mode: MailMode;
  /** For a job that writes its letter as it runs. All else calls `queueMail`. */
  deliver: (posting: Posting) => Promise<void>;
  /** For many letters in a row, on connections of their own, so that other mail does not wait for them. */
  openBulk: (connections: number) => Promise<{ deliver: Mail['deliver']; close: () => void }>;
  handlers: Handlers<typeof mailCalls>;
  jobs: JobHandler[];
}

export async function openMail(platform: Platform, isDemo: boolean): Promise<Mail> {
  const { db, clock } = platform;
  const { smtp, timeoutMs } = platform.settings.services;
  const transport = smtp && (await openSmtp(smtp.url, timeoutMs));
  const withoutSmtp = isDemo ? 'outbox' : 'off';
  const mode = transport ? 'smtp' : withoutSmtp;
  await recordMailMode(db, mode);

  async function deliver(posting: Posting): Promise<void> {
    if (transport) await sendBySmtp(platform, transport, posting);
    else if (mode === 'outbox') await keepInOutbox(db, posting);
  }

  return {
    mode,
    deliver,
    async openBulk(connections) {
      if (!smtp) return { deliver, close: () => undefined };
      const pool = await openSmtp(smtp.url, timeoutMs, connections);
      return { deliver: (posting) => sendBySmtp(platform, pool, posting), close: () => pool.close() };
    },
    handlers: { 'GET /outbox': ({ query, now }) => readOutbox(db, query, now) },
    jobs: [
      handleJob(sendMail, deliver),
      recurringJob('tidy-outbox', hour, () => tidyOutbox(db, clock.now())),
    ],
  };
}
