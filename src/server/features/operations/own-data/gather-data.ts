import { setImmediate as nextTurn } from 'node:timers/promises';
import { namedIds } from '#server/features/newsroom/articles/bylines-of.ts';
import { blankCopy } from '#server/features/newsroom/articles/revision.ts';
import { tagsOf } from '#server/features/newsroom/articles/tags-of.ts';
import { fromStored } from '#server/features/newsroom/drafts/stored-text.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Platform } from '#server/platform/platform.ts';
import { accountRecords } from './account-records.ts';

// The publisher goes by its name, and the address that deletes a picture is a key.
const { publisherId, imageDeleteUrl, ...written } = blankCopy;
const writtenColumns = (Object.keys(written) as (keyof typeof written)[]).map(
  (name) => `revisions.${name}` as const,
);

/** One JSON document in pieces, so that a life's work is never in memory at once. */
export async function* gatherData(
  { db, settings }: Platform,
  userId: string,
  now: Date,
): AsyncIterable<string> {
  const heading = { format: 'broadsheet-personal-data', version: 1, site: settings.publicUrl, madeAt: now };
  yield JSON.stringify({ ...heading, ...(await accountRecords(db, userId)) }).slice(0, -1);
  for (const [table, read] of [
    ['articles', readArticle],
    ['drafts', readDraft],
  ] as const) {
    const rows = await db
      .selectFrom(table)
      .select('id')
      .where('authorId', '=', userId)
      .orderBy('id')
      .execute();
    yield `,"${table}":[`;
    let comma = '';
    for (const { id } of rows) {
      const item = await read(db, id);
      if (!item) continue;
      yield comma + JSON.stringify(item);
      comma = ',';
      // SQLite never yields by itself, and readers are waiting.
      await nextTurn();
    }
    yield ']';
  }
  yield '}';
}

async function readArticle(db: Database, id: string): Promise<object | undefined> {
  const article = await db
    .selectFrom('articles')
    .select(['id', 'slug', 'status', 'isPremium', 'submittedAt', 'postedAt', 'publishAt', 'views'])
    .select(['needsAccount', 'shownVersion', 'declineReason', 'language', 'storyId'])
    .where('id', '=', id)
    .executeTakeFirst();
  const versions = await db
    .selectFrom('revisions')
    .innerJoin('publishers', 'publishers.id', 'publisherId')
    .select(['version', 'revisions.createdAt', 'name as publisher'])
    .select(writtenColumns)
    .where('articleId', '=', id)
    .orderBy('version')
    .execute();
  return (
    article && {
      ...article,
      versions: versions.map((version) => ({
        ...version,
        tags: tagsOf(version),
        bylines: namedIds({ ...version, authorId: null }),
      })),
    }
  );
}

async function readDraft(db: Database, id: string): Promise<object | undefined> {
  const draft = await db
    .selectFrom('drafts')
    .select(['id', 'articleId', 'savedAt', 'sharedAt', 'submittedAt', 'json'])
    .where('id', '=', id)
    .executeTakeFirst();
  const history = await db
    .selectFrom('draftHistory')
    .select(['savedAt', 'reason', 'json'])
    .where('draftId', '=', id)
    .orderBy('savedAt')
    .execute();
  return draft && { ...withFields(draft), history: history.map(withFields) };
}

function withFields({ json, ...rest }: { json: string }): object {
  return { ...rest, fields: fromStored({ json }) };
}
