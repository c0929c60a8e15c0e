import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, newsroomForFile } from '../support/fixtures.ts';

const site = await newsroomForFile();
const { admin } = site;
const visitor = site.visitor();
const article = `/articlesDetails/${await site.publish()}`;
const change = (menus) => admin.patch('/site/menus', menus);

async function partOf(path, pattern) {
  return pattern.exec(ok(await visitor.page(path)))?.[0] ?? '';
}
const linksIn = (html) => [...html.matchAll(/href="([^"]*)"/g)].map(([, href]) => href);
const sectionsOn = async (path) => linksIn(await partOf(path, /<nav aria-label="Sections".*?<\/nav>/s));
const footer = () => partOf('/', /<footer.*<\/footer>/s);

test('the sections are the first twelve tags until they are chosen, and stand above articles on request', async () => {
  expect(await sectionsOn('/')).toHaveLength(12);
  expect(await sectionsOn(article)).toEqual([]);
  ok(await change({ sections: ['economy', 'news', 'economy', 'art'], hasSectionsOnArticles: true }));
  ok(await admin.delete('/tags/art'));
  for (const path of ['/', article]) expect(await sectionsOn(path)).toEqual(['/tags/economy', '/tags/news']);
  expectFieldError(await change({ sections: ['gossip'] }), 'sections');
  ok(await change({ sections: null }));
  expect(await sectionsOn('/')).toHaveLength(12);
});

test('a menu shows a link to a page only while the page is public', async () => {
  const { slug } = ok(await admin.post('/pages', { title: 'Our Ethics' }));
  const link = { label: '<b>Ethics</b>', to: `/pages/${slug}` };
  ok(await change({ header: [link], footer: [{ heading: 'Trust', links: [link] }] }));
  expect(ok(await visitor.page('/'))).not.toMatch(/our-ethics|Trust/);

  ok(await admin.put(link.to, { title: 'Our Ethics', text: 'We check.' }));
  ok(await admin.put('/pages/jobs', { title: 'Jobs', text: 'None.' }));
  expect(linksIn(await footer()).filter((href) => href.startsWith('/pages'))).toEqual(['/pages/our-ethics']);
  const header = await partOf('/', /<header.*?<\/header>/s);
  expect(header).toContain('&lt;b&gt;Ethics');
  expect(linksIn(header)).toEqual(expect.arrayContaining(['/', '/allArticles', link.to]));

  ok(await admin.delete(link.to));
  expect(ok(await visitor.page('/'))).not.toMatch(/our-ethics|Trust/);
  expect((await visitor.page(link.to)).status).toBe(404);
  ok(await change({ footer: null }));
  expect(linksIn(await footer())).toContain('/pages/jobs');
});

test('the header’s links can be replaced, and a members’ page is still offered only to members', async () => {
  const barFor = async (client) =>
    linksIn(/<nav aria-label="Main".*?<\/ul>/s.exec(ok(await client.page('/search')))[0]);
  const bar = ['/tags/news', '/addArticles', '/pages/unwritten'].map((to) => ({ label: 'Link', to }));
  ok(await change({ bar }));
  expect(await barFor(visitor)).toEqual(['/tags/news']);
  expect(await barFor(admin)).toEqual(['/tags/news', '/addArticles', '/dashboard', '/dashboard/analytics']);
  ok(await change({ bar: null }));
  expect(await barFor(visitor)).toEqual(['/', '/allArticles']);
});

test.each(['javascript:alert(1)', '//other.example', '/\\other.example', 'data:text/html,a', ''])(
  'a link to %j is refused',
  async (to) => {
    const links = [{ label: 'Link', to }];
    for (const menus of [{ bar: links }, { header: links }, { footer: [{ heading: 'More', links }] }])
      expectProblem(await change(menus), 400, /Link/);
  },
);

test('a save that has not seen another editor’s is refused', async () => {
  const { version: seenVersion } = ok(await admin.get('/site/menus'));
  ok(await change({ sections: ['news'], seenVersion }));
  expectProblem(await change({ sections: ['sports'], seenVersion }), 409);
});

test('a new page never takes the slug of another', async () => {
  const add = (page) => admin.post('/pages', page);
  expect(ok(await add({ title: 'Tides' })).slug).toBe('tides');
  expect(ok(await add({ title: 'Tides' })).slug).toBe('tides-2');
  expectProblem(await add({ title: 'Other', slug: 'Tides' }), 409, /slug/);
  expectFieldError(await add({ title: 'Other', slug: '?' }), 'slug');
  expect(ok(await admin.get('/pages')).map(({ slug }) => slug)).not.toContain('tides-3');
});

test('a page shows a related story only while that is live', async () => {
  const id = await site.publish({ articleTitle: 'Storm warning' });
  const html = `<p>See</p><p data-block="related"><a href="/articlesDetails/${id}">Storm warning</a></p>`;
  ok(await admin.put('/pages/contact', { title: 'Contact', text: '', html }));
  expect(ok(await visitor.page('/pages/contact'))).toContain('href="/articles/storm-warning"');
  ok(await admin.delete(`/articles/${id}`));
  expect(ok(await visitor.page('/pages/contact'))).not.toContain('Storm warning');
});
