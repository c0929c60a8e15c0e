import type { Dialect } from '../open-database.ts';

export function liveCoverage(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    alter table articles add column "isLiveBlog" integer not null default 0;
    alter table articles add column "coverageEndedAt" ${key};
    create index articles_covered_live on articles ("postedAt") where "isLiveBlog" = 1 and "coverageEndedAt" is null;

    create table "liveUpdates" (
      id ${key} not null primary key,
      "articleId" ${key} not null references articles (id) on delete cascade,
      number integer not null,
      change integer not null,
      "authorId" ${key} references users (id) on delete set null,
      "keptName" text,
      headline text not null,
      html text not null,
      text text not null,
      "postedAt" ${key} not null,
      "correctedAt" ${key},
      "isPinned" integer not null default 0,
      "isRemoved" integer not null default 0
    );
    create unique index live_updates_by_number on "liveUpdates" ("articleId", number);
    create unique index live_updates_by_change on "liveUpdates" ("articleId", change);
    create index live_updates_by_author on "liveUpdates" ("authorId")`;
}
