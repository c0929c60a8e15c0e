import type { Dialect } from '../open-database.ts';

export function imports(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    alter table pages add column html text;
    alter table pages add column "isDraft" integer not null default 0;

    create table imported (
      key ${key} not null primary key,
      "targetId" ${key} not null,
      fingerprint text not null,
      stamp text not null
    );

    create table "oldAddresses" (
      path ${key} not null,
      host ${key} not null,
      kind ${key} not null,
      "targetId" ${key} not null,
      primary key (path, host)
    );

    create table "oldLinks" (
      kind ${key} not null,
      "ownerId" ${key} not null,
      path ${key} not null,
      host ${key} not null,
      primary key (kind, "ownerId", path, host)
    )`;
}
