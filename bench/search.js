// Times searches in a generated archive. `--articles N` sets its size, and DATABASE_URL an empty PostgreSQL database.
import { parseArgs } from 'node:util';
import { archiveStory } from '#demo/archive.ts';
import { villages } from '#demo/archive/words.ts';
import { plainTextOf } from '#server/features/articles/article-html.ts';
import { blankCopy } from '#server/features/articles/revision.ts';
import { insertPending } from '#server/features/articles/submit-article.ts';
import { approve } from '#server/features/review/decide.ts';
import { setPremium } from '#server/features/review/marks.ts';
import { day } from '#server/platform/clock.ts';
import { ok } from '../tests/support/client.ts';
import { publisherName, startNewsroom } from '../tests/support/newsroom.ts';
import { printTimes } from './print-times.js';

const { values } = parseArgs({ options: { articles: { type: 'string', default: '100000' } } });
const articles = Number(values.articles);
if (!Number.isInteger(articles) || articles < 1000) throw new Error('--articles must be 1000 or more');
const batchSize = 500;

const { DATABASE_URL } = process.env;
const site = await startNewsroom({ env: DATABASE_URL ? { DATABASE_URL } : {} });
try {
  const started = performance.now();
  await fillArchive();
  console.log(
    `${articles} articles stored and indexed in ${((performance.now() - started) / 1000).toFixed(0)} s\n`,
  );

  const [visitor, passHolder] = [site.visitor(), await site.passHolder()];
  const search = (reader, query) => () => reader.get(`/search?${new URLSearchParams(query)}`);
  const filters = { publisher: publisherName, tag: archiveStory(0).tags[0], from: '2000-01-01' };
  await printTimes({
    'a rare word': search(visitor, { q: villages[0] }),
    'the commonest word': search(visitor, { q: 'the' }),
    'the same, page 20': search(visitor, { q: 'the', page: 20 }),
    'the same, with three filters': search(visitor, { q: 'the', ...filters }),
    'a word at the end of every text': search(visitor, { q: 'invented' }),
    'five common words, with a pass': search(passHolder, { q: 'the of and to said' }),
    'a common phrase': search(visitor, { q: '"of the"' }),
    'common words that never make a phrase': search(passHolder, { q: '"the and of"' }),
    'suggestions for one letter': () => visitor.get('/search/suggestions?q=s'),
  });
} finally {
  await site.stop();
}

async function fillArchive() {
  for (let start = 0; start < articles; start += batchSize) {
    await site.platform.db.transaction().execute(async (tx) => {
      // Oldest first, as a paper grows.
      for (let filed = start; filed < Math.min(start + batchSize, articles); filed++) {
        await file(tx, archiveStory(articles - 1 - filed));
      }
    });
  }
  if (ok(await site.visitor().get('/search?q=invented')).length === 0) throw new Error('Nothing was indexed');
}

async function file(tx, { title, standfirst, body, tags, daysAgo, state }) {
  const act = { actorId: site.admin.id, at: new Date(Date.now() - daysAgo * day) };
  const words = { title, standfirst, text: plainTextOf(body), html: body };
  const id = await insertPending(
    tx,
    { ...blankCopy, ...words, publisherId: site.publisherId, tags: JSON.stringify(tags) },
    act,
  );
  await approve(tx, { id }, act);
  if (state === 'premium') await setPremium(tx, id, true, act);
}
