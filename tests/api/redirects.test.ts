import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readingAddresses } from '#web/shared/site/reading-addresses.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, newsroomForFile, statusesOf } from '../support/fixtures.ts';

const site = await newsroomForFile();
const { admin } = site;
const visitor = site.visitor();
const add = (from, to, rest) => admin.post('/redirects', { from, to, ...rest });
const addList = async (text) => ok(await admin.patch('/redirects', { text }));

async function lead(path) {
  const { status, headers } = await visitor.page(path);
  return [status, headers.get('location')].join(' ').trim();
}

test('a redirect works at once, however its address is spelled, until it is changed or deleted', async () => {
  const { insertedId: id } = ok(await add('https://old.example/Café/', '/tags/news'));
  for (const path of ['/caf%C3%A9', '/CAF%C3%89/?utm_source=x', '/caf%C3%A9?a=1'])
    expect(await lead(path)).toBe('301 /tags/news');
  const { version: seenVersion } = ok(await admin.get(`/redirects/${id}`));
  const changed = { from: '/café', to: 'https://other.example/é', isPermanent: false, seenVersion };
  ok(await admin.put(`/redirects/${id}`, changed));
  expect(await lead('/caf%C3%A9')).toBe('302 https://other.example/%C3%A9');
  expectProblem(await admin.put(`/redirects/${id}`, changed), 409);
  expect(ok(await admin.get('/redirects?search=other.example'))).toMatchObject([{ from: '/café' }]);
  ok(await admin.delete(`/redirects/${id}`));
  expect(await lead('/caf%C3%A9')).toBe('404');
});

test('a chain is followed in one step, and cannot be closed into a loop', async () => {
  ok(await add('/a', '/b'));
  ok(await add('/b', '/c'));
  expect(await lead('/a')).toBe('301 /c');
  for (const to of ['/c', '/A/', '/a?x=1#top', `${site.platform.settings.publicUrl}/b`])
    expectProblem(await add('/c', to), 400, /loop/);
  for (const to of ['/signIn?from=/a', '/sponsor/abc/click']) expectFieldError(await add('/c', to), 'to');
  expect(statusesOf(await Promise.all([add('/x', '/y'), add('/y', '/x')]))).toEqual([200, 400]);
});

test('a loop that a deletion closes ends in a 404', async () => {
  const { insertedId } = ok(await add('/list?page=2', '/tags/news'));
  ok(await add('/list', '/list?page=2'));
  expect(await lead('/list')).toBe('301 /tags/news');
  ok(await admin.delete(`/redirects/${insertedId}`));
  expect(await lead('/list')).toBe('404');
});

test('an imported page that kept its address does not lead to itself once it is emptied', async () => {
  const { slug } = ok(await admin.post('/pages', { title: 'Shop' }));
  const old = { host: '', path: '/pages/shop', kind: 'page', targetId: slug };
  await site.platform.db.insertInto('oldAddresses').values(old).execute();
  expect(await lead(old.path)).toBe('404');
});

test('no redirect takes one of the site’s own addresses', async () => {
  const id = await site.publish({ articleTitle: 'Harbour reopens' });
  const { path, authorPath, publisherPath } = ok(await visitor.get(`/approvedArticles/${id}`));
  const working = readdirSync(new URL('../../src/web/routes', import.meta.url))
    .filter((file) => !/^_site\.(\$\.)?tsx$/.test(file))
    .map((file) => `/${file.replace(/^_site\.|\.tsx$|_(?=\.)/g, '').replaceAll('.', '/')}`);
  const own = [
    ...working,
    ...readingAddresses.filter((address) => !address.includes('*')),
    ...[path, authorPath, publisherPath, `/articles/${id}`, `/articlesDetails/${id}`, '/tags/worldNews'],
    ...['/api/site', '/assets/a.js', '/feed.xml', '/tags/news/feed.xml', '/sitemap.xml', '/sitemap-2.xml'],
    ...['/robots.txt', '/paper.css', '/gift/a', '/preview/a', '/SIGNIN/', '/signIn?a=1', '/?page=2'],
  ];
  for (const from of own) expect.soft((await add(from, '/elsewhere')).body.errors?.from, from).toBeDefined();
  ok(await add('/?p=12', path));
  expect(await lead('/?p=12')).toBe(`301 ${path}`);
});

test('a page that is later given the address wins it', async () => {
  ok(await add('/pages/rates', '/subscriptions'));
  ok(await add('/rates', '/pages/rates'));
  expect(await lead('/rates')).toBe('301 /subscriptions');
  ok(await admin.post('/pages', { title: 'Rates' }));
  ok(await admin.put('/pages/rates', { title: 'Rates', text: 'Ask.' }));
  expect(await lead('/pages/rates')).toBe('200');
  expect(await lead('/rates')).toBe('301 /pages/rates');
});

test.each(['javascript:alert(1)', '//other.example', '/\\other.example', '/a\nb', 'contact'])(
  'a redirect to %j is refused',
  async (to) => expectFieldError(await add('/refused', to), 'to'),
);

test.each([
  ['csv', 'source,target,regex,code\n/csv-1,/new,0,301\n"/csv-2","/new",0,302'],
  ['tabs', '/tabs-1\t/new\n/tabs-2\t/new\t307'],
  ['spaces', '# Moved\n/spaces-1  /new\n\n/spaces-2 /new 302'],
  [
    'json',
    String.raw`[{"from":"^\\/json-1\\/?$","to":"/new","permanent":true},{"from":"/json-2/","to":"/new"}]`,
  ],
  ['yaml', '301:\n  ^/yaml-1/$: /new\n302:\n  "/yaml-2": "/new"'],
])('a list as %s is imported once', async (name, text) => {
  expect(await addList(text)).toMatchObject({ added: 2, refused: [] });
  expect([await lead(`/${name}-1`), await lead(`/${name}-2`)]).toEqual(['301 /new', '302 /new']);
  expect(await addList(text)).toMatchObject({ added: 0, unchanged: 2 });
});

test('an import names each entry that it refuses, and adds the rest', async () => {
  const outcome = await addList('/p,/q\n/q,/p\n/signIn,/p\n^/blog/(.*)$,/$1\n/lonely\n/p,/other');
  expect(outcome).toMatchObject({ added: 1, refusedCount: 5 });
  expect(outcome.refused.map(({ reason }) => reason)).toEqual(
    [/loop/, /own addresses/, /pattern/, /New address/, /already/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
  expectFieldError(await admin.patch('/redirects', { text: '[{' }), 'text');
  expectProblem(await admin.patch('/redirects', { text: '/a /b\n'.repeat(10_001) }), 400, /10,000/);
});
