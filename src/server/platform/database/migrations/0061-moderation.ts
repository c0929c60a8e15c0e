import type { Dialect } from '../open-database.ts';

export function moderation(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create index comments_by_date on comments ("createdAt");
    create index comments_removed on comments ("createdAt") where status = 'removed';
    create table "commentReports" (
      id ${key} not null primary key,
      "commentId" ${key} not null references comments (id) on delete cascade,
      "userId" ${key} not null references users (id) on delete cascade,
      reason ${key} not null,
      note text not null,
      at ${key} not null,
      "settledAt" ${key},
      unique ("commentId", "userId")
    );
    create index comment_reports_open on "commentReports" ("commentId") where "settledAt" is null;
    create index comment_reports_by_user on "commentReports" ("userId");
    create table measures (
      id ${key} not null primary key,
      "userId" ${key} not null references users (id) on delete cascade,
      kind ${key} not null,
      reason text not null,
      "endsAt" ${key},
      "moderatorId" ${key} references users (id) on delete set null,
      at ${key} not null
    );
    create index measures_by_user on measures ("userId", at);
    create index measures_by_moderator on measures ("moderatorId")`;
}
