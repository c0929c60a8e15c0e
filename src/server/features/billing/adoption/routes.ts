import type { Adoption, adoptionCalls } from '#contract/calls/adoption.ts';
import { t } from '#contract/messages.ts';
import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { conflict } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { noGateway, readRun, startRun, stopRun } from './background-run.ts';
import { attentionCsv, readReport } from './report.ts';

const mostListed = 100;

export function adoptionRoutes(
  { db }: Platform,
  gateway: PaymentGateway | undefined,
): Handlers<typeof adoptionCalls> {
  async function readAdoption(now: Date): Promise<Adoption> {
    // The run first, so that one which has ended never comes with an earlier report.
    const run = await readRun(db);
    const { attention, ...report } = await readReport(db, now);
    return { ...report, run, attention: attention.slice(0, mostListed), attentionCount: attention.length };
  }

  return {
    'GET /adoption': ({ now }) => readAdoption(now),

    'GET /adoption.csv': async ({ now }) => attentionCsv(await readReport(db, now)),

    async 'PUT /adoption/run'({ body, act }) {
      if (!gateway) throw conflict(t(noGateway));
      await startRun(db, body.isDryRun, act);
      return readAdoption(act.at);
    },

    async 'DELETE /adoption/run'({ act }) {
      await stopRun(db, act.at);
      return readAdoption(act.at);
    },
  };
}
