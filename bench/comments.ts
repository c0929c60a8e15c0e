// How long a page of a long thread takes through HTTP with nothing cached, on SQLite and on PostgreSQL.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import { commentsOnPage } from '#contract/comments.ts';
import { inBatches } from '#server/platform/database/queries.ts';
import { newId } from '#server/platform/ids.ts';
import { Client, ok } from '../tests/support/client.ts';
import { createPostgresDatabase } from '../tests/support/database.ts';
import startPostgres from '../tests/support/postgres-server.ts';
import { startPaper } from './load/paper.ts';

const { values: flags } = parseArgs({
  options: { comments: { type: 'string', default: '10000' }, samples: { type: 'string', default: '100' } },
});
const size = Number(flags.comments);
const samples = Number(flags.samples);
const warmUps = 20;
const mostMs = 30;

/** Which earlier comment each one replies to, if any. */
const shapes = {
  'no replies': () => undefined,
  'three replies each': (place) => (place % 4 ? place - (place % 4) : undefined),
  'half under one comment': (place) => (place % 2 ? 0 : undefined),
};

await startPostgres();
console.log(
  '| database | thread | page | API median, p95 | article median, p95 |\n| --- | --- | --- | --- | --- |',
);
await measure('PostgreSQL', await createPostgresDatabase());
await measure('SQLite', undefined);

async function measure(database, DATABASE_URL) {
  const folder = mkdtempSync(join(tmpdir(), 'broadsheet-comments-'));
  const paper = await startPaper(folder, 50, { DATABASE_URL });
  const [reader, visitor] = [await paper.signIn('reader'), new Client(paper.origin)];
  let isLiked = false;
  for (const [turn, [shape, parentOf]] of Object.entries(shapes).entries()) {
    const { id, path } = paper.free[turn];
    const rows = await fillThread(paper.db, id, parentOf);
    // A real server does this by itself, and the throw-away one does not.
    if (DATABASE_URL) await sql`vacuum analyze`.execute(paper.db);
    const openers = rows.filter(({ parentId, status }) => !parentId && status === 'shown');
    const replies = rows.filter(({ parentId, status }) => parentId === rows[0].id && status === 'shown');
    const pages = threePages('', openers, {});
    if (replies.length > commentsOnPage)
      pages.push(...threePages(' of replies', replies, { comment: rows[0].id }));

    // A like clears the thread from the cache, as any comment does.
    const clear = async () =>
      ok(await reader.put(`/comments/${rows[0].id}/like`, { isLiked: (isLiked = !isLiked) }));
    for (const { name, page, comment = '' } of pages) {
      const apiPath = `/approvedArticles/${id}/comments?limit=${commentsOnPage}&page=${page}&parentId=${comment}`;
      const times = [
        await timed(() => visitor.get(apiPath)),
        await timed(() => visitor.page(`${path}?comments=${page}&comment=${comment}`), clear),
      ];
      if (times.some(({ p95 }) => p95 >= mostMs)) process.exitCode = 1;
      console.log(
        `| ${[database, shape, name, ...times.map(({ median, p95 }) => `${median.toFixed(1)}, ${p95.toFixed(1)} ms`)].join(' | ')} |`,
      );
    }
  }
  await paper.stop();
  rmSync(folder, { recursive: true });
}

function threePages(suffix, rows, query) {
  const last = Math.ceil(rows.length / commentsOnPage);
  const pages = { first: 1, middle: Math.ceil(last / 2), last };
  return Object.entries(pages).map(([name, page]) => ({ name: name + suffix, page, ...query }));
}

/** One in fifty has been removed, and each has a like. */
async function fillThread(db, articleId, parentOf) {
  const users = await db
    .selectFrom('users')
    .select('id')
    .where('email', '!=', 'reader@example.com')
    .execute();
  const ids = Array.from({ length: size }, newId);
  const rows = ids.map((id, place) => ({
    id,
    articleId,
    parentId: ids[parentOf(place)] ?? null,
    userId: users[place % users.length].id,
    text: 'The ferry was late again this morning, and nobody could say why. '.repeat(4),
    status: place % 50 === 49 ? 'removed' : 'shown',
    createdAt: new Date(Date.now() - (size - place) * 1000).toISOString(),
  }));
  for (const batch of inBatches(rows, 1000)) {
    await db.insertInto('comments').values(batch).execute();
    await db
      .insertInto('commentLikes')
      .values(batch.map(({ id, userId }) => ({ commentId: id, userId })))
      .execute();
  }
  return rows;
}

async function timed(ask, prepare) {
  const times = [];
  for (let asked = 0; asked < warmUps + samples; asked++) {
    await prepare?.();
    const start = performance.now();
    const { status, text } = await ask();
    times.push(performance.now() - start);
    if (status !== 200 || !text.includes('The ferry was late'))
      throw new Error(`No comments came (${status}).`);
  }
  const sorted = times.slice(warmUps).sort((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * samples) - 1];
  return { median: at(0.5), p95: at(0.95) };
}
