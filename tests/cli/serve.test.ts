import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { openTerminal } from '../support/command.ts';
import { firstOf } from '../support/matrix.ts';
import { becomeAdmin, password } from '../support/newsroom.ts';

const serve = ['serve', '--port', '0'];

test('the set-up link makes the first admin once, who is still signed in after a restart', async () => {
  const terminal = openTerminal();
  const first = await terminal.serve(serve);
  const [, link] = await first.prints(/one-time link: (\S+)\n/);
  const site = { visitor: first.visitor, setUpLink: () => link };
  expect(link).toContain(`${first.url}/setup?token=`);

  const admin = await becomeAdmin(site);
  await expect(becomeAdmin(site)).rejects.toThrow('410');
  await first.stop();
  const second = await terminal.serve(serve);
  admin.origin = second.url;

  expect(ok(await admin.get('/me')).isAdmin).toBe(true);
  expect((await second.stop()).stdout).not.toContain('/setup');
});

test('a real site has no test payments, mends a mangled address, and serves styles and scripts compressed, to be kept for good', async () => {
  const visitor = (await openTerminal().serve(serve)).visitor();
  expect((await visitor.post('/test-payments/confirm', {})).status).toBe(404);
  // The bundler once dropped this rule, which the tests of the source cannot see.
  expect((await visitor.page('/articles/100%-true')).status).toBe(404);
  const { text } = await visitor.page('/');

  for (const [path] of [/\/assets\/[\w.-]+\.css/.exec(text), /\/assets\/[\w.-]+\.js/.exec(text)]) {
    const plain = await visitor.page(path, { 'accept-encoding': 'identity' });
    for (const encoding of ['br', 'gzip']) {
      const packed = await visitor.page(path, { 'accept-encoding': encoding });
      expect(packed.headers.get('content-encoding')).toBe(encoding);
      expect(packed.headers.get('cache-control')).toContain('immutable');
      expect(packed.text).toBe(plain.text);
    }
  }
});

test.each(firstOf(['SIGINT', 'SIGTERM']))(
  '%s lets a request under way finish, and closes the database',
  async (signal) => {
    const terminal = openTerminal();
    const site = await terminal.serve(serve);
    const headers = { 'content-type': 'application/json', expect: '100-continue' };
    const signUp = request(`${site.url}/api/auth/sign-up/email`, { method: 'POST', headers, agent: false });
    await once(signUp, 'continue');

    site.signal(signal);
    await expect
      .poll(() =>
        site
          .visitor()
          .get('/health')
          .catch(() => 'closed'),
      )
      .toBe('closed');
    signUp.end(
      JSON.stringify({ name: 'Late Reader', email: 'late@example.com', password, image: '/api/avatars/LR' }),
    );
    const [answer] = await once(signUp, 'response');

    expect(answer.resume().statusCode).toBe(200);
    expect(await site.ended).toMatchObject({ code: 0, stderr: '' });
    expect(readdirSync(join(terminal.folder, 'data'))).not.toContain('broadsheet.db-wal');
  },
);
