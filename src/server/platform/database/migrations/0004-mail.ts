import type { Dialect } from '../open-database.ts';

export function mail(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table outbox (
      id ${key} not null primary key,
      "queuedAt" ${key} not null,
      "expiresAt" ${key} not null,
      letter text not null
    );

    create table "mailedLinks" (
      "tokenHash" ${key} not null primary key,
      purpose ${key} not null,
      "userId" ${key} not null references users (id) on delete cascade,
      "expiresAt" ${key} not null
    );
    create index mailed_links_by_user on "mailedLinks" ("userId")`;
}
