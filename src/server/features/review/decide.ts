import type { Expression, ExpressionBuilder, Selectable, SqlBool, UpdateObject } from 'kysely';
import { showVersion } from '#server/features/articles/show-version.ts';
import { type Act, audit } from '#server/platform/audit.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { conflict, notFound, type Problem } from '#server/platform/http/problem.ts';

type Articles = ExpressionBuilder<Tables, 'articles'>;

/** An article, and the version of it that the editor read, when they name one. */
export interface AsRead {
  id: string;
  version?: number;
}

/** A new article, or an edit of a live one. */
export function awaitsReview(eb: Articles): Expression<SqlBool> {
  return eb.or([eb('status', '=', 'pending'), eb('revisionStatus', '=', 'pending')]);
}

/** Called inside a transaction. */
export async function approve(tx: Database, article: AsRead, act: Act): Promise<void> {
  const { version } = await decide(tx, article, (eb) => ({
    status: 'approved',
    revisionStatus: null,
    postedAt: eb
      .case()
      .when('status', '=', 'pending')
      .then(act.at.toISOString())
      .else(eb.ref('postedAt'))
      .end(),
  }));
  await showVersion(tx, article.id, version);
  await audit(tx, act, 'article.approved', article.id, `Version ${version}`);
}

/** Called inside a transaction. Declining an edit leaves the live text as it is. */
export async function decline(tx: Database, article: AsRead, declineReason: string, act: Act): Promise<void> {
  await decide(tx, article, (eb) => {
    const isNew = eb.case().when('status', '=', 'pending');
    return {
      status: isNew.then<'decline'>('decline').else(eb.ref('status')).end(),
      revisionStatus: isNew.then(null).else<'decline'>('decline').end(),
      declineReason,
    };
  });
  await audit(tx, act, 'article.declined', article.id, declineReason);
}

/** The guarded write picks one winner among editors, and lets none decide on text that they did not see. */
async function decide(
  tx: Database,
  { id, version }: AsRead,
  outcome: (eb: Articles) => UpdateObject<Tables, 'articles'>,
): Promise<Pick<Selectable<Tables['articles']>, 'version'>> {
  const waiting = tx.updateTable('articles').set(outcome).where('id', '=', id).where(awaitsReview);
  const asRead = version === undefined ? waiting : waiting.where('version', '=', version);
  const decided = await asRead.returning('version').executeTakeFirst();
  if (!decided) throw await whyUndecidable(tx, id);
  return decided;
}

async function whyUndecidable(tx: Database, id: string): Promise<Problem> {
  const now = await tx
    .selectFrom('articles')
    .select(['status', 'revisionStatus'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!now) return notFound('article');
  const state = now.revisionStatus ?? now.status;
  if (state === 'pending') {
    return conflict(
      'This article has been changed since you read it. Read the new version first.',
      'stale-version',
    );
  }
  return conflict(
    `This article has already been ${state === 'approved' ? 'approved' : 'declined'}.`,
    'already-decided',
  );
}
