import type { FastifyRequest } from 'fastify';
import type { deliveryCalls } from '#contract/calls/delivery.ts';
import { t } from '#contract/messages.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { notFound, Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { isSameSecret } from '#server/platform/signing.ts';
import { liftStop, listStops } from './manage-stops.ts';
import { readMailgun } from './reports/mailgun.ts';
import { readPostmark } from './reports/postmark.ts';
import { readSes } from './reports/ses.ts';
import { forgetConfirmation, keepConfirmation, waitingConfirmation } from './reports/sns-confirmation.ts';
import { takeReport } from './reports/take-reports.ts';

export function deliveryRoutes({ db, settings }: Platform): Handlers<typeof deliveryCalls> {
  const { bulkUrl, lettersPerMinute = null, webhookSecret, mailgunKey } = settings.services.smtp ?? {};

  /** SNS sends its password only once it has been asked for it. Any user name will do. */
  function requirePassword({ headers }: FastifyRequest): void {
    if (!webhookSecret) throw notFound('webhook');
    const encoded = /^basic (\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
    const password = Buffer.from(encoded, 'base64')
      .toString()
      .replace(/^[^:]*:/, '');
    if (isSameSecret(password, webhookSecret)) return;
    // verbatim: HTTP
    const challenge = 'Basic realm="mail"';
    throw new Problem(401, t('This webhook needs its password.'), { challenge });
  }

  return {
    async 'GET /delivery'({ now }) {
      const { lastReportAt } = await db
        .selectFrom('mailReports')
        .select((eb) => eb.fn.max<string | null>('heardAt').as('lastReportAt'))
        .executeTakeFirstOrThrow();
      return {
        lettersPerMinute,
        hasOwnServer: bulkUrl !== undefined,
        hearsReports: (webhookSecret ?? mailgunKey) !== undefined,
        lastReportAt,
        snsConfirmation: await waitingConfirmation(db, now),
      };
    },

    'GET /stoppedAddresses': ({ query }) => listStops(db, query),

    async 'DELETE /stoppedAddresses/:id'({ params, act }) {
      await liftStop(db, params.id, act);
      return { deletedCount: 1 };
    },

    async 'POST /webhooks/ses'({ request, act }) {
      requirePassword(request);
      const { report, confirmation } = readSes(textOf(request));
      if (confirmation) await keepConfirmation(db, confirmation, act.at);
      if (report) {
        await takeReport(db, report, act.at);
        await forgetConfirmation(db);
      }
      return { received: true };
    },

    async 'POST /webhooks/postmark'({ request, act }) {
      requirePassword(request);
      await takeReport(db, readPostmark(textOf(request)), act.at);
      return { received: true };
    },

    async 'POST /webhooks/mailgun'({ request, act }) {
      if (!mailgunKey) throw notFound('webhook');
      await takeReport(db, readMailgun(textOf(request), mailgunKey, act.at), act.at);
      return { received: true };
    },
  };
}

function textOf({ body }: FastifyRequest): string {
  return Buffer.isBuffer(body) ? body.toString() : '';
}
