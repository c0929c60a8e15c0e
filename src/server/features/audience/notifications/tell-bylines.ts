import type { Database } from '#server/platform/database/tables.ts';
import type { SiteEvent } from '#server/platform/events.ts';
import { notify } from './notify.ts';

/** Whoever is named on somebody else's story hears of that, and again when it goes live. */
export async function tellBylines(tx: Database, event: SiteEvent): Promise<void> {
  switch (event.name) {
    case 'article.named':
      return tellNamed(tx, event);
    case 'article.bylineRemoved':
      return notify(tx, event.subjectId, { kind: 'nameRemoved' }, event.act);
    case 'article.approved':
      return event.isEdit ? undefined : tellOfPublication(tx, event);
    case 'article.republished':
    case 'article.published':
    case 'article.publishedDirectly':
      return tellOfPublication(tx, event);
    default:
  }
}

async function tellNamed(tx: Database, event: SiteEvent<'article.named'>): Promise<void> {
  const { subjectId, title, personIds, act } = event;
  const article = tx.selectFrom('articles').select('authorId').where('id', '=', subjectId);
  const { authorId } = await article.executeTakeFirstOrThrow();
  const to = personIds.filter((id) => id !== authorId);
  if (to.length > 0) await notify(tx, subjectId, { kind: 'named', to, title }, act);
}

async function tellOfPublication(tx: Database, { subjectId, act }: SiteEvent): Promise<void> {
  // One letter is enough for those who were named in the same stroke.
  const justTold = tx
    .selectFrom('notifications')
    .select('userId')
    .where((eb) =>
      eb.and({ articleId: subjectId, kind: 'named', actorId: act.actorId, at: act.at.toISOString() }),
    );
  const named = await tx
    .selectFrom('articleBylines')
    .innerJoin('articles', 'articles.id', 'articleBylines.articleId')
    .select('personId')
    .where('articles.id', '=', subjectId)
    .where('articles.status', '=', 'approved')
    .whereRef('personId', 'is distinct from', 'authorId')
    .where('personId', 'not in', justTold)
    .execute();
  const to = named.map(({ personId }) => personId);
  if (to.length > 0) await notify(tx, subjectId, { kind: 'published', to }, act);
}
