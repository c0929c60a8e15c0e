// Prints how long feeds and sitemaps take to make on a site with 100,000 articles.
import { ok } from '../tests/support/client.ts';
import { copyArticle } from '../tests/support/copy-article.ts';
import { startNewsroom } from '../tests/support/newsroom.ts';

const site = await startNewsroom();
const id = await site.publish({ articleDescription: 'The harbour reopened this morning. '.repeat(160) });
await copyArticle(site, id, 99_900, { postedAt: '2020-01-01T00:00:00.000Z' });
await copyArticle(site, id, 99);

async function medianMs(path, before) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    before?.();
    const start = performance.now();
    ok(await site.visitor().page(path));
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[2]);
}

const figures = {};
for (const name of ['sitemap', 'sitemap-20', 'news-sitemap', 'feed', 'authors/duty-editor/feed']) {
  const path = `/${name}.xml`;
  const made = await medianMs(path, () => site.platform.pageCache.clear(['articles']));
  figures[path] = { 'made, ms': made, 'cached, ms': await medianMs(path) };
}
console.table(figures);
await site.stop();
