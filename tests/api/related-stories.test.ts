import { expect, onTestFinished, test } from 'vitest';
import { ok } from '../support/client.ts';
import { storedBlocks } from '../support/every-block.ts';
import { publisherName, startNewsroom } from '../support/newsroom.ts';

async function start() {
  const site = await startNewsroom();
  onTestFinished(() => site.stop());
  return site;
}

/** The answer of the API, the page and the article's entry in the feed. */
async function publicForms(site, id) {
  const article = ok(await site.visitor().get(`/approvedArticles/${id}`));
  const [page, feed] = await Promise.all(
    [article.path, '/feed.xml'].map(async (path) => (await fetch(site.url + path)).text()),
  );
  const entry = feed.split('<entry>').find((text) => text.includes(`<title>${article.articleTitle}<`));
  return [JSON.stringify(article), /<article.*?<\/article>/s.exec(page)[0], entry];
}

test('a related story is shown as it now is, and nowhere while it is not live', async () => {
  const site = await start();
  const other = await site.publish({ articleTitle: 'Wall approved' });
  const waiting = await site.submit(await site.member(), { articleTitle: 'Unchecked claim' });
  const { path } = ok(await site.admin.get(`/approvedArticles/${other}`));
  const related = (href, words) => `<p data-block="related"><a href="${href}">${words}</a></p>`;
  const articleBody = `<p>Text</p>${related(path, 'Made-up words')}${related(`/articlesDetails/${waiting}`, 'Leak')}`;
  const id = await site.publish({ articleBody });

  for (const form of await publicForms(site, id)) {
    expect(form).toContain('Wall approved');
    expect(form).not.toMatch(/Made-up|Leak|Unchecked/);
  }

  ok(await site.admin.patch(`/myArticles/${other}`, { articleTitle: 'Wall delayed', publisherName }));
  for (const form of await publicForms(site, id)) expect(form).toContain('Wall delayed');

  ok(await site.admin.delete(`/myArticles/${other}`));
  ok(await site.admin.patch(`/approveArticles/${waiting}`));
  for (const form of await publicForms(site, id)) {
    expect(form).toContain('Unchecked claim');
    expect(form).not.toMatch(/Wall|wall-|Made-up/);
  }
  expect(ok(await site.admin.get('/myArticles'))[0].articleBody).toBe(articleBody);
});

test('a locked article gives away no footnote, and shows no mark without one', async () => {
  const site = await start();
  const articleBody = storedBlocks.footnotes.replace('<ol', '<hr data-cut><p>More</p><ol');
  const id = await site.publish({ articleBody, isPremium: true });
  for (const form of await publicForms(site, id)) {
    expect(form).toContain('It cost more.');
    expect(form).not.toMatch(/half<|By half|\[1\]|#n1|at-n1/);
  }
  expect(ok(await site.admin.get(`/approvedArticles/${id}`)).articleDescription).toContain('[1] By half.');
});
