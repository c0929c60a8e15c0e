import type { Dialect } from '../open-database.ts';

export function emailChanges(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table "emailChanges" (
      id ${key} not null primary key,
      "userId" ${key} not null unique references users (id) on delete cascade,
      email ${key} not null,
      "passwordHash" text,
      "tokenHash" ${key} not null unique,
      "expiresAt" ${key} not null
    );

    alter table "mailedLinks" add column "returnTo" text`;
}
