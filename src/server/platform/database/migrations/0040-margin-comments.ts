import type { Dialect } from '../open-database.ts';

export function marginComments(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table "marginComments" (
      id ${key} not null primary key,
      "draftId" ${key} references drafts (id) on delete cascade,
      "articleId" ${key} references articles (id) on delete cascade,
      "threadId" ${key},
      "authorId" ${key} references users (id) on delete set null,
      text text not null,
      at ${key} not null,
      anchor text,
      "latestAnchor" text,
      "resolvedAt" ${key},
      "resolverId" ${key} references users (id) on delete set null
    );
    create index margin_comments_by_draft on "marginComments" ("draftId");
    create index margin_comments_by_article on "marginComments" ("articleId")`;
}
