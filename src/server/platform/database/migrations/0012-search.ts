import type { Dialect } from '../open-database.ts';

/** Every search reads the whole of GIN's pending list, so it is kept short. Unpacking would slow each phrase. */
export function search(dialect: Dialect): string {
  const terms =
    dialect === 'postgres'
      ? `create table "searchTerms" (key bigint primary key, terms text[] collate "C" not null, sequence text not null);
         alter table "searchTerms" alter terms set statistics 0, alter terms set storage external, alter sequence set storage external;
         create index search_terms_by_term on "searchTerms" using gin (terms) with (gin_pending_list_limit = 512)`
      : `create virtual table "searchTerms" using fts5 (terms, content = '', contentless_delete = 1, tokenize = 'ascii')`;

  return `
    create table "searchEntries" (
      key ${dialect === 'postgres' ? 'bigint' : 'integer'} not null primary key,
      "articleId" text ${dialect === 'postgres' ? 'collate "C"' : ''} not null unique references articles (id) on delete cascade
    );
    ${terms};
    insert into jobs (id, kind, payload, "runAt", attempts)
      select 'index-archive', 'index-archive', '{"after":""}', '1970-01-01T00:00:00.000Z', 0
      where exists (select 1 from articles where status = 'approved')`;
}
