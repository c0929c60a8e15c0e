import type { SelectQueryBuilder } from 'kysely';
import type { AdoptionReport } from '#contract/calls/adoption.ts';
import { t } from '#contract/messages.ts';
import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import type { Act } from '#server/platform/act.ts';
import { countRows } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { adoptPayer, type Outcome, type Payer } from './adopt-payer.ts';
import { readReport } from './report.ts';

export interface Step {
  /** Where the next step begins; undefined when nobody is left. */
  after?: string;
  outcomes: Map<string, Outcome>;
  newlyAdopted: number;
  /** Why the run must stop, in words to show. */
  failure?: string;
}

/** Well inside the 25 requests a second that Stripe allows a sandbox. */
const payersAtOnce = 4;

/** The adopted are asked about again only while the report warns of them. */
export function waitingPayers(db: Database): SelectQueryBuilder<Tables, 'importedPayers', Payer> {
  return db
    .selectFrom('importedPayers')
    .selectAll()
    .where((eb) =>
      eb.or([
        eb('finding', 'is', null),
        eb('finding', '!=', 'adopted'),
        eb('hasFee', '=', 1),
        eb('hasSeveral', '=', 1),
      ]),
    );
}

export async function adoptNext(
  platform: Platform,
  gateway: PaymentGateway,
  after: string,
  isDry: boolean,
): Promise<Step> {
  const next = waitingPayers(platform.db).where('userId', '>', after).orderBy('userId').limit(payersAtOnce);
  const payers = await next.execute();
  const step: Step = { after: payers.at(-1)?.userId, outcomes: new Map(), newlyAdopted: 0 };
  await Promise.all(
    payers.map(async (payer) => {
      try {
        const outcome = await adoptPayer(platform, gateway, payer, isDry);
        step.outcomes.set(payer.userId, outcome);
        if (!isDry && outcome.finding === 'adopted' && payer.finding !== 'adopted') step.newlyAdopted++;
      } catch (error) {
        if (!(error instanceof Problem)) platform.log.error({ err: error }, 'Adoption stopped');
        step.failure = explain(error);
      }
    }),
  );
  return step;
}

export async function keepOutcomes(db: Database, { outcomes }: Step): Promise<void> {
  for (const [userId, outcome] of outcomes)
    await db.updateTable('importedPayers').set(outcome).where('userId', '=', userId).execute();
}

export async function recordAdopted(tx: Database, count: number, act: Act): Promise<void> {
  if (count > 0) await record(tx, act, 'site.payersAdopted', 'site', { count });
}

/** A whole run, for the command line. Its dry run writes nothing at all. */
export async function adoptAll(
  platform: Platform,
  gateway: PaymentGateway,
  { isDry, onProgress }: { isDry: boolean; onProgress?: (done: number, total: number) => void },
): Promise<{ report: AdoptionReport; failure?: string }> {
  const { db, clock } = platform;
  const total = await countRows(waitingPayers(db));
  const outcomes = new Map<string, Outcome>();
  let adopted = 0;
  let step: Pick<Step, 'after' | 'failure'> = { after: '' };
  while (step.after !== undefined && !step.failure) {
    const taken = await adoptNext(platform, gateway, step.after, isDry);
    if (!isDry) await inTransaction(db, (tx) => keepOutcomes(tx, taken));
    for (const [userId, outcome] of taken.outcomes) outcomes.set(userId, outcome);
    adopted += taken.newlyAdopted;
    onProgress?.(outcomes.size, total);
    step = taken;
  }
  if (adopted > 0)
    await inTransaction(db, (tx) => recordAdopted(tx, adopted, { actorId: null, at: clock.now() }));
  return { report: await readReport(db, clock.now(), outcomes), failure: step.failure };
}

function explain(error: unknown): string {
  if (!(error instanceof Problem)) return t('Something went wrong on this server. Its log has the details.');
  if (error.particulars.code === 'stripe-key') return t('Stripe does not accept STRIPE_SECRET_KEY.');
  return error.status === 503 ? t('Stripe cannot be reached.') : error.message;
}
