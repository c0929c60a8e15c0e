import type { Dialect } from '../open-database.ts';

export function drafts(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table drafts (
      id ${key} not null primary key,
      "authorId" ${key} not null references users (id) on delete cascade,
      "articleId" ${key} references articles (id) on delete cascade,
      "articleVersion" integer,
      version integer not null,
      sitting text,
      step integer not null,
      "savedAt" ${key} not null,
      "submittedAt" ${key},
      title text not null,
      words integer not null,
      json text not null
    );
    create index drafts_by_author on drafts ("authorId", "submittedAt");
    create index drafts_by_article on drafts ("articleId");
    create table "draftHistory" (
      id ${key} not null primary key,
      "draftId" ${key} not null references drafts (id) on delete cascade,
      reason text not null,
      "savedAt" ${key} not null,
      words integer not null,
      size integer not null,
      json text not null
    );
    create index draft_history_by_draft on "draftHistory" ("draftId", "savedAt")
  `;
}
