import { articlePath } from '#contract/addresses.ts';
import type { FrontDesk } from '#contract/calls/front.ts';
import { cardRows, inOrderOf } from '#server/features/newsroom/articles/article-rows.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { sourceNames, storiesNamedBy } from './check-blocks.ts';
import { deskVersion, isBehind, readFront, type Version } from './stored-fronts.ts';

export async function readDesk(db: Database, section: string): Promise<FrontDesk> {
  const front = await readFront(db, section);
  const blocks = front.draft?.blocks ?? front.blocks;
  const waiting = (version: Version | undefined): FrontDesk['draft'] =>
    version ? { ...version, isBehind: isBehind(version, front) } : null;
  const rows = await inOrderOf(
    cardRows(db, 'shownVersion'),
    storiesNamedBy(blocks).map((id) => ({ id })),
  );
  return {
    version: deskVersion(front),
    blocks,
    published: front.published ?? null,
    draft: waiting(front.draft),
    scheduled: waiting(front.scheduled),
    stories: rows.map((row) => ({
      _id: row.id,
      articleTitle: row.title,
      articleImage: row.image,
      path: articlePath(row),
      status: row.status,
      publishAt: row.publishAt,
    })),
    sourceNames: await sourceNames(db, blocks),
    sections: await sectionsWithFront(db),
  };
}

async function sectionsWithFront(db: Database): Promise<string[]> {
  const rows = await db
    .selectFrom('fronts')
    .select('section')
    .distinct()
    .where('section', '!=', '')
    .where('state', 'in', ['draft', 'scheduled', 'published'])
    .where('json', '!=', '[]')
    .orderBy('section')
    .execute();
  return rows.map(({ section }) => section);
}
