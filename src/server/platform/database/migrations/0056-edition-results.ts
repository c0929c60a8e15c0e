import type { Dialect } from '../open-database.ts';

export function editionResults(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    alter table editions add column "wasForPayers" integer not null default 0;
    alter table editions add column visits integer not null default 0;
    alter table editions add column sales integer not null default 0;
    create table "editionCheckouts" (
      "checkoutId" ${key} not null primary key,
      "editionId" ${key} not null references editions (id) on delete cascade,
      "paymentId" ${key} unique,
      "keptUntil" ${key} not null
    );
    create table "storyMailings" (
      "storyId" ${key} not null primary key,
      "listId" ${key} not null references "mailLists" (id) on delete cascade,
      part ${key} not null,
      "editionId" ${key}
    )`;
}
