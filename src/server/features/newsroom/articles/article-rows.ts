import type { Selectable, SelectQueryBuilder } from 'kysely';
import { type CardField, cardFields, pageFields, type PlainField } from '#contract/article-fields.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { namedPeople } from './named-people.ts';
import { originalId, storyLanguage } from './story-language.ts';

type Revision = Selectable<Tables['revisions']>;

const pageColumns = ['isSlugChosen', 'isDateChosen', 'modifiedAt', 'revisedAt'] as const;

/** An article with one of its versions. Only `article-answers.ts` turns a row into an answer. */
export type CardRow = Omit<
  Selectable<Tables['articles']>,
  | 'foldedTitle'
  | 'restoresTo'
  | 'language'
  | 'translatedFrom'
  | 'shownTags'
  | 'newestTags'
  | 'newestPublisherId'
  | (typeof pageColumns)[number]
> &
  Pick<
    Revision,
    CardField | 'title' | 'tags' | 'bylines' | 'image' | 'opening' | 'textLength' | 'readingMinutes'
  > & {
    language: string;
    translationOf: string | null;
    noteCount: number | null;
    imageFocus: string | null;
    publisherName: string;
    publisherSlug: string | null;
    namedPeople: string | null;
    ownerSlug: string | null;
    ownerName: string | null;
    ownerPhoto: string | null;
    authorEmail: string | null;
  };

export type WholeRow = CardRow &
  Pick<Selectable<Tables['articles']>, (typeof pageColumns)[number]> &
  Pick<Revision, PlainField | 'text' | 'html' | 'imageDeleteUrl' | 'createdAt'> & {
    marginCommentCount: number | null;
  };

/** The public reads the shown version. Authors and the desk read the newest. */
export type WhichVersion = 'shownVersion' | 'version';

type Rows<Row> = SelectQueryBuilder<Tables, 'articles' | 'revisions' | 'publishers' | 'users', Row>;

/** A query never changes once built, and building this one costs as much as running it. */
const built = new WeakMap<Database, Partial<Record<WhichVersion, Rows<CardRow>>>>();

export function cardRows(db: Database, which: WhichVersion): Rows<CardRow> {
  const queries = built.get(db) ?? {};
  built.set(db, queries);
  return (queries[which] ??= buildCardRows(db, which));
}

function buildCardRows(db: Database, which: WhichVersion): Rows<CardRow> {
  return db
    .selectFrom('articles')
    .innerJoin('revisions', (join) =>
      join
        .onRef('revisions.articleId', '=', 'articles.id')
        .onRef('revisions.version', '=', `articles.${which}`),
    )
    .innerJoin('publishers', 'publishers.id', 'revisions.publisherId')
    .leftJoin('users', 'users.id', 'articles.authorId')
    .select(['articles.id', 'articles.version', 'authorId', 'status', 'revisionStatus', 'declineReason'])
    .select(['shownVersion', 'isPremium', 'needsAccount', 'wasLive', 'featuredAt', 'postedAt', 'views'])
    .select(['submittedAt', 'publishAt', 'binnedAt', 'binnedBy', 'isLiveBlog', 'coverageEndedAt'])
    .select((eb) =>
      eb
        .selectFrom('notes')
        .select(eb.fn.countAll<number>().as('notes'))
        .whereRef('notes.articleId', '=', 'articles.id')
        .as('noteCount'),
    )
    .select(['title', 'tags', 'revisions.image', 'opening', 'textLength', 'readingMinutes'])
    .select(cardFields)
    .select([storyLanguage.as('language'), originalId.as('translationOf'), 'storyId', 'missedChanges'])
    .select((eb) =>
      eb.selectFrom('pictures').select('focus').whereRef('address', '=', 'revisions.image').as('imageFocus'),
    )
    .select(['revisions.bylines', namedPeople(db).as('namedPeople')])
    .select(['revisions.publisherId', 'publishers.name as publisherName'])
    .select(['articles.slug', 'publishers.slug as publisherSlug', 'users.slug as ownerSlug'])
    .select(['users.name as ownerName', 'users.email as authorEmail', 'users.image as ownerPhoto']);
}

export function wholeRows(db: Database, which: WhichVersion): Rows<WholeRow> {
  return cardRows(db, which)
    .select(['text', 'html', 'imageDeleteUrl', 'revisions.createdAt'])
    .select(pageColumns)
    .select(pageFields)
    .select((eb) =>
      eb
        .selectFrom('marginComments')
        .select(eb.fn.countAll<number>().as('comments'))
        .whereRef('marginComments.articleId', '=', 'articles.id')
        .where('threadId', 'is', null)
        .as('marginCommentCount'),
    );
}

export async function shownTitle(db: Database, id: string): Promise<string> {
  return (await cardRows(db, 'shownVersion').where('articles.id', '=', id).executeTakeFirst())?.title ?? '';
}

/** The status is checked here: given it as a condition, SQLite would walk every live article to find the few. */
export async function liveInOrderOf<Row extends CardRow>(
  rows: Rows<Row>,
  found: { id: string }[],
): Promise<Row[]> {
  return (await inOrderOf(rows, found)).filter(({ status }) => status === 'approved');
}

/** Lists find their ids by index first, so that only one page of rows is ever joined. */
export async function inOrderOf<Row extends CardRow>(
  rows: Rows<Row>,
  found: { id: string }[],
): Promise<Row[]> {
  if (found.length === 0) return [];
  const ids = found.map(({ id }) => id);
  const loaded = (await rows.where('articles.id', 'in', ids).execute()) as Row[];
  return loaded.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
