import type { Dialect } from '../open-database.ts';

export function gifts(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table gifts (
      id ${key} not null primary key,
      "giverId" ${key} not null references users (id) on delete cascade,
      "passId" ${key} references passes (id) on delete cascade,
      "articleId" ${key} references articles (id) on delete set null,
      "createdAt" ${key} not null,
      "expiresAt" ${key} not null
    );
    create index gifts_by_giver on gifts ("giverId", "createdAt", id);
    create index gifts_by_article on gifts ("articleId");

    create table "savedArticles" (
      "userId" ${key} not null references users (id) on delete cascade,
      "articleId" ${key} not null references articles (id) on delete cascade,
      "savedAt" ${key} not null,
      primary key ("userId", "articleId")
    );
    create index saved_by_date on "savedArticles" ("userId", "savedAt", "articleId");
    create index saved_by_article on "savedArticles" ("articleId")`;
}
