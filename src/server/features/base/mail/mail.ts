import type { Transporter } from 'nodemailer';
import type { mailCalls, MailMode } from '#contract/calls/mail.ts';
import { hour } from '#server/platform/clock.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { handleJob, type JobHandler, patient, recurringJob } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { Posting } from './letter.ts';
import { keepInOutbox, readOutbox, tidyOutbox } from './outbox.ts';
import { recordMailMode, sendMail } from './queue-mail.ts';
import { greetingOf, messageOf } from './message.ts';
import { failureOf } from './refusals.ts';
import { createCourier, openSmtp } from './smtp.ts';

export interface Mail {
  mode: MailMode;
  /** For a job that writes its letter as it runs, which must be `patient`. All else calls `queueMail`. */
  deliver: (posting: Posting) => Promise<void>;
  /** For many letters in a row, on connections of their own, so that other mail does not wait for them. */
  openBulk: (connections: number) => Promise<{ deliver: Mail['deliver']; close: () => void }>;
  handlers: Handlers<typeof mailCalls>;
  jobs: JobHandler[];
  /** Call this before the jobs are stopped, or a slow mail server could keep them for minutes. */
  windDown: () => void;
}

export async function openMail(platform: Platform, isDemo: boolean): Promise<Mail> {
  const { db, clock } = platform;
  const { smtp, timeoutMs } = platform.settings.services;
  const name = greetingOf(platform.settings);
  const transport = smtp && (await openSmtp(smtp.url, timeoutMs, { name }));
  const courier = createCourier(timeoutMs);
  const withoutSmtp = isDemo ? 'outbox' : 'off';
  const mode = transport ? 'smtp' : withoutSmtp;
  await recordMailMode(db, mode);

  async function send(through: Transporter, posting: Posting): Promise<void> {
    await courier.send(through, await messageOf(platform, posting)).catch((error: unknown) => {
      throw failureOf(error, posting.letter.to);
    });
  }

  async function deliver(posting: Posting): Promise<void> {
    if (transport) await send(transport, posting);
    else if (mode === 'outbox') await keepInOutbox(db, posting);
  }

  return {
    mode,
    deliver,
    async openBulk(connections) {
      if (!smtp) return { deliver, close: () => undefined };
      const pool = await openSmtp(smtp.url, timeoutMs, { name, connections });
      return { deliver: (posting) => send(pool, posting), close: () => pool.close() };
    },
    handlers: { 'GET /outbox': ({ query, now }) => readOutbox(db, query, now) },
    jobs: [
      patient(handleJob(sendMail, deliver)),
      recurringJob('tidy-outbox', hour, () => tidyOutbox(db, clock.now())),
    ],
    windDown: courier.windDown,
  };
}
