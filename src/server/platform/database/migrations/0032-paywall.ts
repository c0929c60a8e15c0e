import type { Dialect } from '../open-database.ts';

export function paywall(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    alter table articles add column "needsAccount" integer not null default 0;

    create table "freeReads" (
      "userId" ${key} not null references users (id) on delete cascade,
      "articleId" ${key} not null references articles (id) on delete cascade,
      "spentAt" ${key} not null,
      primary key ("userId", "articleId")
    );
    create index free_reads_by_article on "freeReads" ("articleId")`;
}
