import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, openTerminal } from '../support/command.ts';
import { fileOf, zipOf } from '../support/import-files.ts';
import { isWholeMatrix } from '../support/matrix.ts';
import { wordpressExport } from '../support/wordpress-export.ts';

const xml = wordpressExport([{ id: 1 }, { id: 2, post_type: 'page' }, { id: 3, post_type: 'nav_menu_item' }]);
const none = { articles: 0, pages: 0, users: 0, pictures: 0 };

test('a dry run leaves the data folder as it is, there or not, and prints what the import then does', async () => {
  const { folder, run } = openTerminal();
  const file = fileOf(xml);
  const data = () =>
    readdirSync(join(folder, 'data')).map((name) => [
      name,
      readFileSync(join(folder, 'data', name), 'base64'),
    ]);

  const rehearsal = await run(['import', file, '--dry-run', '--json']);
  expect(readdirSync(folder)).toEqual([]);
  expect(JSON.parse(rehearsal.stdout)).toEqual({
    created: { ...none, articles: 1, pages: 1, users: 1, publishers: 1 },
    updated: none,
    skipped: { ...none, menuItems: 1 },
    warnings: [],
    encodings: { 'utf-8': 1 },
  });
  expect(await run(['import', file, '--json'])).toMatchObject({ code: 0, stdout: rehearsal.stdout });

  const before = data();
  const { stdout } = await run(['import', fileOf(xml.replace('Sample text', 'New text')), '--dry-run']);
  expect(stdout).toContain('Created: nothing\nUpdated: 1 article\nSkipped: 1 page, 1 menu item\n');
  expect(data()).toEqual(before);
});

test.runIf(isWholeMatrix)('--encoding says how a file is read, and the report names it', async () => {
  const { run } = openTerminal();
  const file = fileOf(Buffer.from('email;name\nj@example.com;J\xF8rgen\n', 'latin1'));
  const { stdout } = await run(['import', file, '--dry-run', '--encoding', 'Windows-1250']);
  expect(stdout).toMatch(/^This was a dry run.*\nRead as: windows-1250\n$/s);
  expectRefusal(
    await run(['import', file, '--dry-run', '--encoding', 'ansi']),
    /“ansi” is no known encoding/,
  );
});

test('a file that is cut short ends in one sentence', async () => {
  expectRefusal(await openTerminal().run(['import', fileOf(xml.slice(0, -40))]), /^export is cut short/);
});

// Shows every step of the progress, and dies without warning at one of them.
const crashMidway = `
  let now = 0;
  performance.now = () => (now += 10_000);
  process.stderr.write = (line) => {
    process.getBuiltinModule('fs').writeSync(2, line);
    if (line.endsWith(': 70\\n')) process.kill(process.pid, 'SIGKILL');
  };`;

test('an untidy export shows its progress, and after a crash a second run finishes it', async () => {
  const { run } = openTerminal();
  const posts = Array.from({ length: 80 }, (_, index) => ({ id: index + 1 }));
  const zip = await zipOf({
    '1.xml': `\n<b>Warning</b>${wordpressExport(posts.slice(0, 40))}`,
    '2.xml': wordpressExport([...posts.slice(40), { id: 81, content: 'a\u0000b\u0011c\u0018d\u001Ce' }]),
  });
  const args = ['import', fileOf(zip, 'export.zip'), '--json'];
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(crashMidway)}`;

  const crashed = await run(args, { env: { NODE_OPTIONS } });
  expect(crashed).toMatchObject({ code: null, stdout: '', stderr: expect.stringMatching(/: 69\n.*: 70\n$/) });
  const { created, skipped, warnings } = JSON.parse((await run(args)).stdout);
  expect([skipped.articles, created.articles]).toEqual([50, 31]);
  expect(JSON.stringify(warnings)).toContain('Control characters');
});
