import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectRefusal, openTerminal } from '../support/command.ts';
import { freePort } from '../support/free-port.ts';
import { firstOf } from '../support/matrix.ts';

test('a flag beats the environment, which beats .env', async () => {
  const terminal = openTerminal();
  const [inFlag, inEnvironment, inFile] = [await freePort(), await freePort(), await freePort()];
  writeFileSync(
    join(terminal.folder, '.env'),
    `PORT=${inFile}\nBROADSHEET_DATA=from-file\nBROADSHEET_URL=http://127.0.0.1:${inFlag}\n`,
  );
  const env = { PORT: String(inEnvironment), BROADSHEET_DATA: 'from-environment' };

  const site = await terminal.serve(['serve', '--port', String(inFlag)], { env });

  expect((await site.visitor().get('/health')).status).toBe(200);
  expect(readdirSync(terminal.folder).sort()).toEqual(['.env', 'from-environment']);
});

test.each([
  ['UTF-8', 'utf8', ''],
  ['UTF-8 with a byte order mark', 'utf8', '\uFEFF'],
  ['UTF-16', 'utf16le', '\uFEFF'],
])('.env is read when saved as %s', async (_name, encoding, mark) => {
  const terminal = openTerminal();
  writeFileSync(join(terminal.folder, '.env'), `${mark}PORT=eighty\r\n`, encoding);
  expectRefusal(await terminal.run(['serve']), /^PORT must be a whole number/);
});

test('every bad setting is named at once, and no value is repeated', async () => {
  const env = {
    PORT: '70000',
    BROADSHEET_URL: 'news.example.com',
    BROADSHEET_SECRET: 'short-secret',
    DATABASE_URL: 'mysql://desk:kept-secret@127.0.0.1/news',
    TRUST_PROXY: 'perhaps',
    RATE_LIMITS: 'sometimes',
    PASSWORD_MAX_LENGTH: '2',
    LOG_LEVEL: 'loud',
  };
  const result = await openTerminal().run(['serve'], { env });

  for (const name of Object.keys(env)) expectRefusal(result, `${name} must`);
  expect(result.stdout + result.stderr).not.toMatch(/short-secret|kept-secret/);
});

describe.each(firstOf(['serve', 'demo']))('%s', (command) => {
  test('names a busy port before it writes anything', async () => {
    const terminal = openTerminal();
    const occupant = createServer().listen(0, '127.0.0.1');
    await once(occupant, 'listening');
    onTestFinished(() => void occupant.close());
    const { port } = occupant.address();

    expectRefusal(await terminal.run([command, '--port', String(port)]), `Port ${port} is already in use`);
    expect(readdirSync(terminal.folder)).toEqual([]);
  });

  test('names a data folder that cannot be written', async () => {
    const terminal = openTerminal();
    // Permissions do not stop root, but a file in the way does.
    writeFileSync(join(terminal.folder, 'notes'), '');
    const result = await terminal.run([command, '--port', '0', '--data', join('notes', 'site')]);
    expectRefusal(result, /The data folder .*site cannot be written: part of its path is a file\./);
  });
});

test('a damaged database file is named', async () => {
  const terminal = openTerminal();
  mkdirSync(join(terminal.folder, 'data'));
  writeFileSync(join(terminal.folder, 'data', 'broadsheet.db'), 'These are notes, not a database.');
  expectRefusal(await terminal.run(['serve', '--port', '0']), /broadsheet\.db cannot be opened/);
});

test.each([
  ['a port where nothing listens', async () => ({ port: await freePort() }), /ECONNREFUSED/],
  ['a missing database', () => ({ pathname: 'missing' }), /"missing" does not exist/],
  ['an unknown user', () => ({ username: 'stranger', password: 'kept-secret' }), /"stranger"/],
])('a DATABASE_URL with %s is named, without its password', async (_name, fault, cause) => {
  const terminal = openTerminal();
  const address = Object.assign(new URL(process.env.TEST_POSTGRES_URL), await fault());
  address.password ||= 'kept-secret';

  const result = await terminal.run(['serve', '--port', '0'], { env: { DATABASE_URL: address.href } });

  expectRefusal(result, /^The database that DATABASE_URL names cannot be opened/);
  expect(result.stderr).toMatch(cause);
  expect(result.stdout + result.stderr).not.toContain(address.password);
  expect(existsSync(join(terminal.folder, 'data', 'broadsheet.db'))).toBe(false);
});
