import type { StoryName } from '#contract/stories.ts';
import { mayWorkOn } from '#server/features/newsroom/articles/article-answers.ts';
import { mayOpenDraft } from '#server/features/newsroom/drafts/draft-access.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';

/** The column in which a comment names its story. */
export const storyColumn = { draft: 'draftId', article: 'articleId' } as const;

/** The story that holds the comments: for a draft that was sent, or that is an edit, its article. */
export async function marginOf(db: Database, story: StoryName, account: Account): Promise<StoryName> {
  const found = await findMargin(db, story, account);
  if (!found) throw notFound(story.kind);
  return found;
}

/** The same for a write. It holds a draft until the transaction ends, so that no comment is left behind as it is sent. */
export async function lockMargin(tx: Database, story: StoryName, account: Account): Promise<StoryName> {
  await hold(tx, story);
  return marginOf(tx, story, account);
}

/** The same by one of its comments. */
export async function lockMarginOfThread(tx: Database, id: string, account: Account): Promise<StoryName> {
  const { draftId, articleId } = await tx
    .selectFrom('marginComments')
    .select(['draftId', 'articleId'])
    .where('id', '=', id)
    .where('threadId', 'is', null)
    .executeTakeFirstOrThrow(() => notFound('marginComment'));
  const story: StoryName = draftId
    ? { kind: 'draft', id: draftId }
    : { kind: 'article', id: articleId ?? '' };
  await hold(tx, story);
  const found = await findMargin(tx, story, account);
  if (!found) throw notFound('marginComment');
  return found;
}

async function findMargin(db: Database, story: StoryName, account: Account): Promise<StoryName | undefined> {
  const { kind, id } = story;
  if (kind === 'article') {
    const article = await db
      .selectFrom('articles')
      .select('authorId')
      .where('id', '=', id)
      .executeTakeFirst();
    return article && mayWorkOn(article, account) ? story : undefined;
  }
  const draft = await db
    .selectFrom('drafts')
    .select(['authorId', 'sharedAt', 'articleId'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!draft || !mayOpenDraft(draft, account)) return undefined;
  return draft.articleId ? findMargin(db, { kind: 'article', id: draft.articleId }, account) : story;
}

async function hold(tx: Database, { kind, id }: StoryName): Promise<void> {
  await tx
    .updateTable(kind === 'draft' ? 'drafts' : 'articles')
    .set((eb) => ({ version: eb.ref('version') }))
    .where('id', '=', id)
    .execute();
}
