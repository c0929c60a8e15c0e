import type { Dialect } from '../open-database.ts';

/** An entry without a language answers as it did, until the job has indexed its article again. */
export function searchLanguages(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    alter table "searchEntries" add column language ${key} not null default '';
    create index search_entries_by_language on "searchEntries" (language);
    delete from jobs where kind = 'index-archive';
    insert into jobs (id, kind, payload, "runAt", attempts)
      select 'index-by-language', 'index-archive', '{"after":""}', '1970-01-01T00:00:00.000Z', 0
      where exists (select 1 from articles)`;
}
