import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, openTerminal } from '../support/command.ts';
import { fileOf } from '../support/import-files.ts';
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
  });
  expect(await run(['import', file, '--json'])).toMatchObject({ code: 0, stdout: rehearsal.stdout });

  const before = data();
  const { stdout } = await run(['import', fileOf(xml.replace('Sample text', 'New text')), '--dry-run']);
  expect(stdout).toContain('Created: nothing\nUpdated: 1 article\nSkipped: 1 page, 1 menu item\n');
  expect(data()).toEqual(before);
});

test('a file that is cut short ends in one sentence', async () => {
  expectRefusal(await openTerminal().run(['import', fileOf(xml.slice(0, -40))]), /^export is cut short/);
});
