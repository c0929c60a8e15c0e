import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { allTables } from '#server/features/operations/backup/stored-tables.ts';
import { register } from '#server/platform/database/register.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { fillSampleSite } from '../support/sample-site.ts';

const site = await newsroomForFile();
await fillSampleSite(site);
const { db } = site.platform;
const rowsOf = async (query) => (await query.execute(db)).rows;

// Both databases have one schema, and these ask SQLite about it.
test('every table has an entry in platform/database/register.ts', async () => {
  const tables = (await allTables(db, 'sqlite')).filter((table) => table !== 'migrations');
  expect(Object.keys(register).sort()).toEqual(tables);
});

test.each(Object.entries(register))(
  'the register says what the database does with %s',
  async (table, entry) => {
    const keys = await rowsOf(sql`select * from pragma_foreign_key_list(${table})`);
    const outcomes = { CASCADE: 'deleted', 'SET NULL': 'cleared' };
    const toUsers = keys
      .filter((key) => key.table === 'users')
      .map((key) => [key.from, outcomes[key.on_delete]]);
    expect(entry.personal?.keys ?? {}, 'personal.keys').toEqual(Object.fromEntries(toUsers));
    if (entry.personal?.goesWith)
      expect(keys, 'personal.goesWith').toContainEqual(
        expect.objectContaining({ table: entry.personal.goesWith, on_delete: 'CASCADE' }),
      );

    const columns = await rowsOf(sql`select name, pk from pragma_table_info(${table}) order by pk`);
    if (entry.pictures)
      expect(entry.pictures.key, 'pictures.key').toEqual(
        columns.filter(({ pk }) => pk).map(({ name }) => name),
      );
    // The table of pictures names each without using it.
    if (table === 'pictures') return;
    const rows = await db.selectFrom(table).selectAll().execute();
    const holdsPicture = (name) =>
      /(image|picture|photo|logo|html)$/i.test(name) ||
      rows.some((row) => String(row[name]).includes('/pictures/'));
    expect(entry.pictures?.columns ?? [], 'pictures.columns').toEqual(
      expect.arrayContaining(columns.map(({ name }) => name).filter(holdsPicture)),
    );
  },
);
