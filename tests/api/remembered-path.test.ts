import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { mailedNewsroomForFile } from '../support/mailed-site.ts';

const site = await mailedNewsroomForFile();
const from = '/payment?plan=5days&article=a1';
const query = `?from=${encodeURIComponent(from)}`;

async function waysInOn(path) {
  const html = ok(await site.visitor().page(path));
  return [...new Set(html.match(/(?<=href=")\/(signIn|signUp|forgotPassword)[^"]*/g))].sort();
}

test.each(['/signIn', '/signUp', '/signIn/code', '/forgotPassword'])(
  'every way in that %s links to keeps the remembered path',
  async (page) => {
    const links = await waysInOn(page + query);
    expect(links).toEqual(expect.arrayContaining([`/signIn${query}`, `/signUp${query}`]));
    expect(links.filter((link) => !link.endsWith(query))).toEqual([]);
  },
);

test('signing up from an article leads back to it', async () => {
  const { path } = ok(await site.admin.get(`/approvedArticles/${await site.publish()}`));
  expect(await waysInOn(path)).toContain(`/signUp?from=${encodeURIComponent(path)}`);
});
