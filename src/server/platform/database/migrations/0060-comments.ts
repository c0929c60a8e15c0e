import type { Dialect } from '../open-database.ts';

/** `parentId` is in a thread's indexes so that SQLite finds and counts its pages without reading a row. */
export function comments(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table comments (
      id ${key} not null primary key,
      "articleId" ${key} not null references articles (id) on delete cascade,
      "parentId" ${key},
      "answersId" ${key},
      "userId" ${key} references users (id) on delete set null,
      "guestName" text,
      text text not null,
      status ${key} not null,
      "heldBecause" text,
      "refusalReason" text,
      version integer not null default 1,
      "isPinned" integer not null default 0,
      "wasShown" integer not null default 0,
      "createdAt" ${key} not null,
      "editedAt" ${key}
    );
    create index comments_thread on comments ("articleId", "isPinned", "createdAt", id, status, "parentId")
      where "parentId" is null;
    create index comments_replies on comments ("parentId", status, "createdAt", id) where "parentId" is not null;
    create index comments_of_article on comments ("articleId", status, "parentId", id);
    create index comments_shown on comments ("articleId") where status = 'shown';
    create index comments_of_writer on comments ("userId", "createdAt");
    create index comments_held on comments ("createdAt") where status = 'held';

    create table "commentLikes" (
      "commentId" ${key} not null references comments (id) on delete cascade,
      "userId" ${key} not null references users (id) on delete cascade,
      primary key ("commentId", "userId")
    );
    create index comment_likes_of_reader on "commentLikes" ("userId");

    create table "storySwitches" (
      "storyId" ${key} not null primary key,
      comments text not null default 'site',
      ratings text not null default 'site'
    );

    alter table users add column "wantsReplies" integer not null default 1;
    alter table notifications add column "commentId" ${key}`;
}
