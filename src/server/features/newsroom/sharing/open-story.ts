import type { Presence } from '#contract/calls/sharing.ts';
import { type Actor, can } from '#contract/permissions.ts';
import type { StoryName } from '#contract/stories.ts';
import { mayOpenDraft } from '#server/features/newsroom/drafts/draft-access.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';

type StoryState = Omit<Presence, 'others'>;

export async function requireStory(db: Database, story: StoryName, actor: Actor): Promise<StoryState> {
  const state = await findStory(db, story, actor);
  if (!state) throw notFound(story.kind);
  return state;
}

/** Undefined unless `actor` may share it. No text is read, since every open editor asks again and again. */
export async function findStory(
  db: Database,
  { kind, id }: StoryName,
  actor: Actor,
): Promise<StoryState | undefined> {
  if (kind === 'article') {
    const article = await db
      .selectFrom('articles')
      .select(['authorId', 'version', 'status'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!article || !can(actor, 'stories.share', { ownerId: article.authorId })) return undefined;
    return { version: article.version, status: article.status, isShared: false, becameArticleId: null };
  }
  const draft = await db
    .selectFrom('drafts')
    .select(['authorId', 'sharedAt', 'version', 'articleId', 'submittedAt'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!draft || !can(actor, 'stories.share') || !mayOpenDraft(draft, actor)) return undefined;
  return {
    version: draft.version,
    isShared: draft.sharedAt !== null,
    becameArticleId: draft.submittedAt && draft.articleId,
  };
}
