import type { Dialect } from '../open-database.ts';

export function files(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table files (
      id ${key} not null primary key,
      "ownerId" ${key} references users (id) on delete set null,
      address text not null,
      name text not null,
      kind text not null,
      size integer not null,
      store text not null,
      "createdAt" ${key} not null,
      "unusedSince" ${key}
    );
    create index files_by_owner on files ("ownerId");
    create table "fileUses" (
      "fileId" ${key} not null,
      "articleId" ${key} not null references articles (id) on delete cascade,
      primary key ("fileId", "articleId")
    );
    create index file_uses_by_article on "fileUses" ("articleId")`;
}
