import { expect, test } from 'vitest';
import { hour } from '#server/platform/clock.ts';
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

test('a reset link knows the remembered path in any browser, even once it has run out, and the mail does not', async () => {
  const { email } = await site.member();
  const token = await site.resetToken(email, from);
  expect(ok(await site.visitor().get(`/auth/link?purpose=reset&token=${token}`))).toMatchObject({
    email,
    from,
  });
  expect(JSON.stringify(await site.lettersTo(email))).not.toContain('5days');
  site.clock.advance(3 * hour);
  await site.catchUp();
  expect(await waysInOn(`/resetPassword?token=${token}`)).toContain(`/forgotPassword${query}`);
});

test('a reset link never leads to another site', async () => {
  const token = await site.resetToken((await site.member()).email, '//elsewhere.example');
  expect(ok(await site.visitor().page(`/resetPassword?token=${token}`))).not.toContain('elsewhere');
});
