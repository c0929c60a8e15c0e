import { dirname, sep } from 'node:path';
import type { Updateable } from 'kysely';
import type { ImportOptions } from '#contract/calls/transfers.ts';
import type { ImportReport } from '#contract/import-report.ts';
import { t } from '#contract/messages.ts';
import type { Act } from '#server/platform/act.ts';
import { second } from '#server/platform/clock.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { explainError } from '#server/platform/http/explain-error.ts';
import { conflict } from '#server/platform/http/problem.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import { newId } from '#server/platform/ids.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Platform } from '#server/platform/platform.ts';
import { storedFile, sweepUploads } from './upload-files.ts';
import { alreadyRunning, isIdleAt, readUpload, toUpload, type UploadRow } from './upload-state.ts';

type Changes = Updateable<Tables['importUpload']>;

interface ImportRunner {
  /** Resolves once the run has begun. */
  start: (id: string, options: ImportOptions & { isDryRun: boolean }, act: Act) => Promise<UploadRow>;
  /** Interrupts this process's run, and waits until that is recorded. */
  stop: () => Promise<void>;
}

const warningsKept = 1000;
const freshRun = { state: 'running', stage: '', done: 0, report: null, failure: null } as const;

/** Not a job: an import outlasts any lease, and must not start again unasked. */
export function createImportRunner(platform: Platform): ImportRunner {
  const { db, settings, log } = platform;
  const runs = new Map<AbortController, Promise<void>>();
  return {
    async start(id, { isDryRun, ...options }, act) {
      const upload = await readUpload(db, id);
      if (upload.state === 'uploading') throw conflict(t('The file has not arrived whole yet.'));
      const path = await storedFile(settings, upload);
      const touchedAt = act.at.toISOString();
      const row = await inTransaction(db, async (tx) => {
        const started = await tx
          .updateTable('importUpload')
          .set({ ...freshRun, ...options, isDryRun: isDryRun ? 1 : 0, runId: newId(), touchedAt })
          .where('id', '=', id)
          .where('hasFile', '=', 1)
          .where(isIdleAt(act.at))
          .returningAll()
          .executeTakeFirstOrThrow(alreadyRunning);
        await keepAnswer(tx, act, 'POST /imports/:id/run', toUpload(started, act.at));
        return started;
      });
      const stopper = new AbortController();
      const run = perform(platform, row, stopper, { path, actorId: act.actorId ?? undefined })
        .catch((error: unknown) => log.error({ err: error }, "An import's outcome could not be stored"))
        .finally(() => runs.delete(stopper));
      runs.set(stopper, run);
      return row;
    },
    async stop() {
      for (const stopper of runs.keys()) stopper.abort();
      await Promise.all(runs.values());
    },
  };
}

/** Whichever process runs it sees this at its next report. */
export async function askToStop({ db }: Platform, id: string): Promise<UploadRow> {
  await db
    .updateTable('importUpload')
    .set({ state: 'stopping' })
    .where('id', '=', id)
    .where('state', '=', 'running')
    .execute();
  return readUpload(db, id);
}

async function perform(
  platform: Platform,
  row: UploadRow,
  stopper: AbortController,
  { path, actorId }: { path: string; actorId?: string },
): Promise<void> {
  const { db, clock, log } = platform;
  const { signal } = stopper;
  let progress: Changes = {};
  const record = (changes?: Changes): Promise<Pick<UploadRow, 'state'> | undefined> =>
    db
      .updateTable('importUpload')
      .set({ ...progress, ...changes, touchedAt: clock.now().toISOString() })
      .where('runId', '=', row.runId)
      .returning('state')
      .executeTakeFirst();
  const pulse = setInterval(() => {
    record().then(
      (stored) => stored?.state === 'running' || stopper.abort(),
      (error: unknown) => log.warn({ err: error }, "An import's progress could not be stored"),
    );
  }, second);

  let outcome: Changes;
  try {
    // Its parsers are large, and most servers never import.
    const { runImport } = await import('#server/features/operations/import/run-import.ts');
    const report = await runImport(platform, {
      path,
      actorId,
      dryRun: row.isDryRun === 1,
      dateOrder: row.dateOrder || undefined,
      oldSite: row.oldSite || undefined,
      encoding: row.encoding || undefined,
      onProgress: ({ stage, done }) => void (progress = { stage, done }),
      signal,
    });
    outcome = { state: 'done', report: JSON.stringify(shortened(report)), hasFile: row.isDryRun };
  } catch (error) {
    outcome = signal.aborted
      ? { state: 'interrupted' }
      : { state: 'failed', failure: causeOf(platform, error, path) };
  }
  clearInterval(pulse);
  await record(outcome);
  await sweepUploads(platform);
}

function shortened({ warnings, dropped, ...counts }: ImportReport): object {
  const kept = warnings.slice(0, warningsKept).map(withoutFlags);
  const named = dropped?.map((loss) => ({ ...loss, stories: loss.stories.slice(0, warningsKept) }));
  return { ...counts, dropped: named, warnings: kept, warningsLeftOut: warnings.length - kept.length };
}

/** Without the server's paths. */
function causeOf({ log }: Platform, error: unknown, path: string): string {
  const { message } = error instanceof OperatorError ? error : explainError(error, log);
  return withoutFlags(message.replaceAll(dirname(path) + sep, '').replaceAll('\0', ''));
}

/** The command's flags mean nothing on the screen. */
function withoutFlags(message: string): string {
  return message.replace(/ \(--[^)]*\)/g, '');
}
