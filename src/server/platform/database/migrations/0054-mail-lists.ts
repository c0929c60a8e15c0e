import type { Dialect } from '../open-database.ts';

/** The digest's tables are renamed and not copied, so ids, tokens and the letters still owed stay as they are. */
export function mailLists(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const always = `'1970-01-01T00:00:00.000Z'`;
  return `
    create table "mailLists" (
      id ${key} not null primary key,
      slug ${key} not null unique,
      name text not null,
      description text not null default '',
      "senderName" text not null default '',
      "senderAddress" text not null default '',
      "replyTo" text not null default '',
      language text not null default '',
      access ${key} not null default 'all',
      frequency ${key} unique,
      "takesImports" integer not null default 0,
      "isUnderArticles" integer not null default 0,
      "hasArchive" integer not null default 0,
      "welcomeSubject" text not null default '',
      "welcomeText" text not null default '',
      "isRetired" integer not null default 0,
      "createdAt" ${key} not null,
      "updatedAt" ${key} not null
    );
    insert into "mailLists" (id, slug, name, frequency, "takesImports", "createdAt", "updatedAt") values
      ('daily', 'daily', 'The daily digest', 'daily', 0, ${always}, ${always}),
      ('weekly', 'weekly', 'The weekly digest', 'weekly', 1, ${always}, ${always});

    alter table "digestSubscribers" rename to subscribers;
    create table "listMembers" (
      "subscriberId" ${key} not null references subscribers (id) on delete cascade,
      "listId" ${key} not null references "mailLists" (id),
      "confirmedAt" ${key} not null,
      source ${key} not null,
      detail text not null default '',
      "movedFrom" ${key},
      primary key ("subscriberId", "listId")
    );
    create index list_members_by_list on "listMembers" ("listId", "confirmedAt", "subscriberId");
    insert into "listMembers" ("subscriberId", "listId", "confirmedAt", source)
      select id, frequency, "confirmedAt", 'earlier' from subscribers;
    drop index digest_subscribers_by_frequency;
    alter table subscribers drop column frequency;
    alter table subscribers rename column "confirmedAt" to "createdAt";

    alter table "digestRequests" rename to "listRequests";
    alter table "listRequests" rename column frequency to "listIds";
    update "listRequests" set "listIds" = '["' || "listIds" || '"]';
    alter table "listRequests" add column source ${key} not null default 'digest';

    create table "listLeavers" (
      "addressHash" ${key} not null,
      "listId" ${key} not null,
      primary key ("addressHash", "listId")
    )`;
}
