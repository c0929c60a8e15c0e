import type { Dialect } from '../open-database.ts';

/** A notification may now be about a draft. SQLite cannot loosen a column, so that table is made anew. */
export function sharing(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const kept = `id, "userId", "articleId", kind, "isForDesk", "isEdit", "actorId", title, text, at, "readAt",
    "fromVersion", "toVersion"`;
  return `
    alter table drafts add column "sharedAt" ${key};
    alter table drafts add column "takenSaves" text not null default '[]';
    create index drafts_shared on drafts ("savedAt") where "sharedAt" is not null and "submittedAt" is null;

    create table "previewLinks" (
      id ${key} not null primary key,
      "draftId" ${key} unique references drafts (id) on delete cascade,
      "articleId" ${key} unique references articles (id) on delete cascade,
      "makerId" ${key} not null references users (id) on delete cascade,
      "createdAt" ${key} not null,
      "expiresAt" ${key} not null
    );

    create table presences (
      story ${key} not null,
      "userId" ${key} not null references users (id) on delete cascade,
      "seenAt" ${key} not null,
      primary key (story, "userId")
    );

    create table "widerNotifications" (
      id ${key} not null,
      "userId" ${key} not null references users (id) on delete cascade,
      "articleId" ${key} references articles (id) on delete cascade,
      "draftId" ${key} references drafts (id) on delete cascade,
      kind ${key} not null,
      "isForDesk" integer not null,
      "isEdit" integer not null default 0,
      "actorId" ${key} references users (id) on delete set null,
      title text not null,
      text text not null,
      at ${key} not null,
      "readAt" ${key},
      "fromVersion" integer,
      "toVersion" integer,
      primary key ("userId", id)
    );
    insert into "widerNotifications" (${kept}) select ${kept} from notifications;
    drop table notifications;
    alter table "widerNotifications" rename to notifications;
    create index notifications_by_date on notifications ("userId", at, id);
    create unique index notifications_by_article on notifications ("articleId", "userId", kind);
    create unique index notifications_by_draft on notifications ("draftId", "userId", kind)`;
}
