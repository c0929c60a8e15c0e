import type { Selectable } from 'kysely';
import { byField } from '#contract/article-fields.ts';
import { byNobody, namedIds } from '#server/features/newsroom/articles/bylines-of.ts';
import { tagsOf } from '#server/features/newsroom/articles/tags-of.ts';
import { batchesById } from '#server/platform/database/snapshot.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { earlierSlugsOf } from './earlier-slugs.ts';
import { marginsOf } from './margin-records.ts';
import { namedFields, type Records } from './records.ts';

type Article = Records['articles'];

export async function* readArticles(db: Database): AsyncGenerator<Article> {
  const earlier = await earlierSlugsOf(db, 'articles');
  const articles = db.selectFrom('articles').selectAll().orderBy('id').limit(50);
  for await (const batch of batchesById((after) => articles.where('id', '>', after).execute())) {
    const partsOf = await readParts(
      db,
      batch.map(({ id }) => id),
    );
    for (const row of batch) {
      const { id, slug, authorId, status, revisionStatus, declineReason } = row;
      const { submittedAt, postedAt, publishAt, featuredAt, binnedAt, binnedBy, restoresTo } = row;
      yield {
        id,
        slug,
        earlierSlugs: earlier.get(id) ?? [],
        authorId,
        status,
        revisionStatus,
        declineReason,
        isPremium: row.isPremium === 1,
        needsAccount: row.needsAccount === 1,
        wasLive: row.wasLive === 1,
        language: row.language,
        storyId: row.storyId,
        translatedFrom: row.translatedFrom,
        missedChanges: row.missedChanges,
        isLiveBlog: row.isLiveBlog === 1,
        coverageEndedAt: row.coverageEndedAt,
        submittedAt,
        postedAt,
        isSlugChosen: row.isSlugChosen === 1,
        isDateChosen: row.isDateChosen === 1,
        modifiedAt: row.modifiedAt,
        updatedAt: row.revisedAt,
        publishAt,
        featuredAt,
        bin: binnedAt ? ({ at: binnedAt, by: binnedBy, restoresTo } as Article['bin']) : null,
        views: row.views,
        shownVersion: row.shownVersion,
        ...partsOf(id),
      };
    }
  }
}

async function readParts(
  db: Database,
  ids: string[],
): Promise<
  (
    id: string,
  ) => Pick<Article, 'versions' | 'corrections' | 'notes' | 'marginComments' | 'shares' | 'updates'>
> {
  const ofBatch = ['articleId', 'in', ids] as const;
  const [revisions, corrections, notes, shares, updates] = await Promise.all([
    db
      .selectFrom('revisions')
      .selectAll()
      .where(...ofBatch)
      .orderBy('version')
      .execute(),
    db
      .selectFrom('corrections')
      .selectAll()
      .where(...ofBatch)
      .orderBy('at')
      .orderBy('id')
      .execute(),
    db
      .selectFrom('notes')
      .selectAll()
      .where(...ofBatch)
      .orderBy('at')
      .orderBy('id')
      .execute(),
    db
      .selectFrom('articleShares')
      .selectAll()
      .where(...ofBatch)
      .orderBy('channel')
      .execute(),
    db
      .selectFrom('liveUpdates')
      .select([
        'id',
        'articleId',
        'authorId',
        'keptName',
        'headline',
        'html',
        'postedAt',
        'correctedAt',
        'isPinned',
      ])
      .where(...ofBatch)
      .where('isRemoved', '=', 0)
      .orderBy('number')
      .execute(),
  ]);
  const marginOf = await marginsOf(db, 'articleId', ids);
  return (id) => {
    const isOwn = ({ articleId }: { articleId: string }): boolean => articleId === id;
    return {
      shares: Object.fromEntries(shares.filter(isOwn).map((row) => [row.channel, row.shares])),
      versions: revisions.filter(isOwn).map(versionOf),
      corrections: corrections.filter(isOwn).map(({ at, text }) => ({ at, text })),
      updates: updates
        .filter(isOwn)
        .map(({ articleId, ...row }) => ({ ...row, isPinned: row.isPinned === 1 })),
      notes: notes
        .filter(isOwn)
        .map(({ at, authorId, isFromDesk, text }) => ({ at, authorId, isFromDesk: isFromDesk === 1, text })),
      marginComments: marginOf(id),
    };
  };
}

function versionOf(row: Selectable<Tables['revisions']>): Article['versions'][number] {
  const { editorId, createdAt, title, publisherId, text, html } = row;
  return {
    number: row.version,
    editorId,
    createdAt,
    title,
    ...byField(namedFields, (name) => row[name]),
    publisherId,
    tags: tagsOf(row),
    bylines: exportedBylines(row),
    cover: { picture: row.image, alt: row.imageAlt, caption: row.imageCaption, credit: row.imageCredit },
    text,
    html,
  };
}

export function exportedBylines({ bylines }: { bylines: string }): string[] | null {
  return bylines === byNobody ? null : namedIds({ bylines, authorId: null });
}
