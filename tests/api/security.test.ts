import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { expectProblem, newsroomForFile, siteForTest } from '../support/fixtures.ts';
import { goodCard, password } from '../support/newsroom.ts';

const site = await newsroomForFile();

test.each(['/', '/no-such-page', '/api/site', '/api/me', '/api/nothing', '/pictures/none.webp', '/%E0%A4%A'])(
  '%s carries the security headers',
  async (path) => {
    const { headers } = await site.visitor().page(path);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('referrer-policy')).toBe('strict-origin-when-cross-origin');
    expect(headers.get('content-security-policy')).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(headers.get('access-control-allow-origin')).toBeNull();
  },
);

test('a page allows its own inline scripts by hash, and a headline cannot add one', async () => {
  await site.publish({ articleTitle: '</script><script>alert(1)</script>' });
  const { text, headers } = await site.visitor().page('/');
  const [, allowed] = /script-src ([^;]*)/.exec(headers.get('content-security-policy'));
  const hashes = [...text.matchAll(/<script(?![^>]*(?:src=|json))[^>]*>([^]*?)<\/script>/g)].map(
    ([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  expect(hashes).not.toEqual([]);
  expect(new Set(allowed.split(' '))).toEqual(new Set(["'self'", ...hashes]));
  expect(text).toContain('&lt;script&gt;alert(1)');
  expect(text).not.toMatch(/<script>alert|nonce=/);
});

test('a site at an https address has secure cookies and asks for https always', async () => {
  const secure = await siteForTest({ env: { BROADSHEET_URL: 'https://news.example.com' } });
  const { headers } = await secure
    .visitor()
    .post('/auth/sign-in/email', { email: secure.admin.email, password });
  expect(headers.get('strict-transport-security')).toMatch(/max-age=\d+/);
  expect(headers.getSetCookie()).toEqual([
    expect.stringMatching(/^__Secure-.*; Secure/),
    expect.stringMatching(/; Secure/),
  ]);
});

test('no file of the data folder is served but the pictures', async () => {
  for (const path of ['/secret', '/pictures/..%2Fsecret', '/pictures/%2e%2e%2fbroadsheet.db', '/pictures/']) {
    const { status, text } = await site.visitor().page(path);
    expect([403, 404], path).toContain(status);
    expect(text).not.toContain(site.platform.secret);
  }
});

test('the log is structured and holds no password, token, card or e-mail address', async () => {
  const reader = await (await site.member()).useToken();
  const { clientSecret } = ok(await reader.post('/create-payment-intent', { packagePrice: { price: 5 } }));
  ok(await reader.post('/test-payments/confirm', { clientSecret, card: goodCard }));
  ok(await reader.patch(`/userSubscriptionInfo/${reader.email}`));
  expectProblem(await reader.post('/auth/sign-in/email', { email: 'typo@example.com', password }), 401);
  await reader.page('/setup?token=link-token');

  expect(site.logLines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ call: 'PATCH /userSubscriptionInfo/:email', user: reader.id }),
  );
  const cookies = [...reader.cookies.values()].map((value) => value.split('.')[0]);
  const secrets = [password, reader.token, ...cookies, clientSecret, goodCard, site.platform.secret];
  for (const secret of [...secrets, 'link-token', '@example.com'])
    expect(site.logLines.join()).not.toContain(secret);
});
