import type { Adoption } from '#contract/calls/adoption.ts';
import { msg, t } from '#contract/messages.ts';
import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import type { Act } from '#server/platform/act.ts';
import { countRows } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { conflict } from '#server/platform/http/problem.ts';
import { newId } from '#server/platform/ids.ts';
import { enqueue, handleJob, type JobHandler, type JobKind } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import { adoptNext, keepOutcomes, recordAdopted, type Step, waitingPayers } from './adopt-payers.ts';

// The dashboard's run is a chain of short jobs, so it needs no open page and outlasts a restart.

const adoptSome: JobKind<{ runId: string }> = { name: 'adopt-payers' };
const stepsInJob = 10;

export const noGateway = msg('Adoption needs the keys of the Stripe account that the old site used.');

/** Asking for the kind of run that is under way changes nothing. */
export function startRun(db: Database, isDry: boolean, act: Act): Promise<void> {
  return inTransaction(db, async (tx) => {
    const run = {
      id: newId(),
      actorId: act.actorId,
      state: 'running',
      isDryRun: isDry ? 1 : 0,
      after: '',
      total: await countRows(waitingPayers(tx)),
      done: 0,
      adopted: 0,
      failure: null,
      touchedAt: act.at.toISOString(),
    } as const;
    const isStarted = await tx
      .insertInto('adoptionRun')
      .values({ slot: 1, ...run })
      .onConflict((taken) =>
        taken.column('slot').doUpdateSet(run).where('adoptionRun.state', '!=', 'running'),
      )
      .returning('id')
      .executeTakeFirst();
    if (isStarted) await enqueue(tx, adoptSome, { runId: run.id }, act.at);
    else if ((await readRun(tx))?.isDryRun !== isDry)
      throw conflict(t('Another run is under way. Wait for it, or stop it.'));
  });
}

export function stopRun(db: Database, now: Date): Promise<void> {
  return inTransaction(db, (tx) => endRun(tx, { state: 'stopped' }, now));
}

export async function readRun(db: Database): Promise<Adoption['run']> {
  const run = await db.selectFrom('adoptionRun').selectAll().executeTakeFirst();
  return run ? { ...run, isDryRun: run.isDryRun === 1 } : null;
}

export function adoptionJob(platform: Platform, gateway: PaymentGateway | undefined): JobHandler {
  const { db, clock } = platform;
  return handleJob(adoptSome, async ({ runId }) => {
    const running = db
      .selectFrom('adoptionRun')
      .selectAll()
      .where('id', '=', runId)
      .where('state', '=', 'running');
    for (let steps = 0; steps < stepsInJob; steps++) {
      const run = await running.executeTakeFirst();
      if (!run) return;
      const step = gateway
        ? await adoptNext(platform, gateway, run.after, run.isDryRun === 1)
        : { outcomes: new Map(), newlyAdopted: 0, failure: t(noGateway) };
      await inTransaction(db, (tx) => keepStep(tx, run, step, clock.now()));
    }
    await enqueue(db, adoptSome, { runId }, clock.now());
  });
}

async function keepStep(
  tx: Database,
  { id, after }: { id: string; after: string },
  step: Step,
  now: Date,
): Promise<void> {
  await keepOutcomes(tx, step);
  const isCurrent = await tx
    .updateTable('adoptionRun')
    .set((eb) => ({
      after: step.after ?? after,
      done: eb('done', '+', step.outcomes.size),
      adopted: eb('adopted', '+', step.newlyAdopted),
      touchedAt: now.toISOString(),
    }))
    .where((eb) => eb.and({ id, after }))
    .returning('id')
    .executeTakeFirst();
  if (!isCurrent) return;
  if (step.failure) await endRun(tx, { state: 'stopped', failure: step.failure }, now);
  else if (step.after === undefined) await endRun(tx, { state: 'done' }, now);
}

async function endRun(
  tx: Database,
  end: { state: 'done' | 'stopped'; failure?: string },
  now: Date,
): Promise<void> {
  const run = await tx
    .updateTable('adoptionRun')
    .set({ ...end, after: '', touchedAt: now.toISOString() })
    .where('state', '=', 'running')
    .returning(['actorId', 'adopted'])
    .executeTakeFirst();
  if (run) await recordAdopted(tx, run.adopted, { actorId: run.actorId, at: now });
}
