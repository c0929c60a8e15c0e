import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkInstallation } from '#server/features/operations/doctor/check-installation.ts';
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
    expect.stringMatching(/^__Host-broadsheet.session_token=.*; Path=\/; HttpOnly; Secure/),
    expect.stringMatching(/^XSRF-TOKEN=.*; Secure/),
    expect.stringMatching(/^__Host-broadsheet.browser=.*; Path=\/; HttpOnly; Secure/),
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

test('sign-ins and refusals are logged with the account that they concern', async () => {
  const reader = await site.member();
  await site.visitor().post('/auth/sign-in/email', { email: reader.email, password: 'Wrong-pass1' });
  await reader.get('/users');
  await reader.post('/secondFactor', { password: 'Wrong-pass1' });
  await expect
    .poll(() => site.logLines.map((line) => JSON.parse(line)).filter(({ user }) => user === reader.id))
    .toMatchObject([
      { msg: 'Signed in', call: 'POST /auth/sign-up/email' },
      { msg: 'Wrong password' },
      { msg: 'Refused', call: 'GET /users', status: 403 },
      { msg: 'Refused', call: 'POST /secondFactor', status: 400 },
    ]);
});

test("a download is a file to save, and another site's link cannot start one", async () => {
  for (const from of ['cross-site', 'same-site'])
    expectProblem(await site.admin.get('/export', { 'sec-fetch-site': from }), 403, /own pages/);
  const { headers } = await site.admin.get('/analytics/report.csv', { 'sec-fetch-site': 'same-origin' });
  expect(headers.get('content-disposition')).toBe('attachment');
});

test("the secret and the database's files are for their owner alone", () => {
  const databaseFiles = site.environment.DATABASE_URL ? [] : ['broadsheet.db', 'broadsheet.db-wal'];
  for (const name of ['secret', ...databaseFiles])
    expect(statSync(join(site.folder, name)).mode & 0o077, name).toBe(0);
});

test('the notices of the libraries and fonts that a browser is sent are served beside them', async () => {
  const notices = ok(await site.visitor().page('/assets/licences.txt'));
  expect(notices).toMatch(/^react-dom \S+ \(MIT\)\s+MIT License\s+Copyright/m);
  expect(notices).toMatch(/^@firebase\/auth \S+ \(Apache-2.0\)\s+Copyright .*\s+Apache License/m);
  expect(notices).toMatch(/^@fontsource-variable\/newsreader \S+ \(OFL-1.1\)\s+Copyright/m);
  expect(notices).toMatch(/^tailwindcss /m);
});

// Releases of sanitize-html after ours mend these for lists that allow such tags. Ours must never allow them.
test.each([
  '<textarea></textarea/><img src=x onerror=alert(1)></textarea>',
  '<svg><xmp><img src=x onerror=alert(1)></xmp></svg>',
  '<math><annotation-xml><style><img src=x onerror=alert(1)></style></annotation-xml></math>',
  '<svg><a><animate attributeName="href" values="#;javascript:alert(1)"/></a></svg>',
  '<meta http-equiv="refresh" content="0;url=javascript:alert(1)">',
  '<div><noscript></div><img src="/api/avatars/A" alt="</noscript><img src=x onerror=alert(1)>">',
  '<![CDATA[><noscript>]]><a href="/</noscript><img src=x onerror=alert(1)>">Go</a>',
])('no raw-text or foreign markup is left of %s', async (markup) => {
  const { articleBody } = ok(await site.admin.post('/draftPreview', { articleBody: markup }));
  expect(articleBody.replace(/<(?:a|img)(?: (?:href|src|alt)="[^"<>]*")*(?: \/)?>|<\/a>/g, '')).not.toContain(
    '<',
  );
});

test('a page that forgets its guard still reads only what its reader may', async () => {
  const renderPage = async (_request, { readAsSelf }) => Response.json(await readAsSelf('GET /users'));
  const careless = await siteForTest({ web: { renderPage, serveAssets() {} } });
  expect(ok(await careless.admin.page('/')).answer.total).toBe(1);
  expect(ok(await (await careless.member()).page('/'))).toMatchObject({ problem: { status: 403 } });
});

test('the doctor warns of a public site without rate limits, and of an admin without a second factor', async () => {
  const settings = { ...site.platform.settings, publicUrl: 'https://news.example.com', trustProxy: 1 };
  const warnings = (await checkInstallation(settings)).filter(({ state }) => state === 'warning');
  expect(warnings.map(({ says }) => says)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/without limit/),
      'Two-step sign-in is off for admin@example.com.',
    ]),
  );
});
