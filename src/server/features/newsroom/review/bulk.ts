import type { Answer } from '#contract/api.ts';
import type { BulkAction } from '#contract/calls/review.ts';
import { type AsRead, readStateAsSeen } from '#server/features/newsroom/articles/article-state.ts';
import { moveToBin } from '#server/features/newsroom/writing/bin.ts';
import { discardEdit } from '#server/features/newsroom/writing/discard-edit.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import { approveIfWaiting, decline } from './decide.ts';

type Outcome = Answer<'POST /articles/bulk'>;
type Result = Outcome['results'][number];
type Done = Pick<Result, 'discardedEdit'>;

export function decideEach(db: Database, bulk: BulkAction, account: Account, act: Act): Promise<Outcome> {
  return oneByOne(db, bulk.articles, (tx, article) =>
    bulk.action === 'delete' ? deleteOne(tx, article, account, act) : decideOne(tx, article, bulk, act),
  );
}

/** Each article has a transaction of its own, so that one refusal holds up no other. */
export async function oneByOne<Facts extends object>(
  db: Database,
  articles: AsRead[],
  write: (tx: Database, article: AsRead) => Promise<Facts>,
): Promise<{ results: Result[] }> {
  const results: Result[] = [];
  for (const article of articles) {
    const { id } = article;
    try {
      results.push({ id, ok: true, ...(await inTransaction(db, (tx) => write(tx, article))) });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      results.push({ id, ok: false, detail: error.message });
    }
  }
  return { results };
}

async function decideOne(tx: Database, article: AsRead, bulk: BulkAction, act: Act): Promise<Done> {
  if (bulk.action === 'approve') await approveIfWaiting(tx, article, act);
  else await decline(tx, article, bulk.declineReason ?? '', act);
  return {};
}

/** As with Approve and Decline, a row that shows an edit stands for that edit. */
async function deleteOne(tx: Database, article: AsRead, account: Account, act: Act): Promise<Done> {
  if ((await readStateAsSeen(tx, article)).revisionStatus) {
    await discardEdit(tx, article, account, act);
    return { discardedEdit: true };
  }
  await moveToBin(tx, { ...article, seenRevisionStatus: null }, 'desk', act);
  return {};
}
