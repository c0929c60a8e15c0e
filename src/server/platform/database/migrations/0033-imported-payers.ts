import type { Dialect } from '../open-database.ts';

export function importedPayers(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table "importedPayers" (
      "userId" ${key} not null primary key references users (id) on delete cascade,
      email text not null,
      "customerId" ${key},
      "isFromSubstack" integer not null,
      "isOwnAccount" integer not null,
      finding text,
      amount bigint,
      currency text,
      renews text,
      "hasFee" integer not null default 0,
      "hasSeveral" integer not null default 0
    );
    create index imported_payers_by_customer on "importedPayers" ("customerId");

    create table "adoptionRun" (
      slot integer not null primary key,
      id text not null,
      "actorId" ${key} references users (id) on delete set null,
      state text not null,
      "isDryRun" integer not null,
      "after" ${key} not null,
      total integer not null,
      done integer not null,
      adopted integer not null,
      failure text,
      "touchedAt" text not null
    )`;
}
