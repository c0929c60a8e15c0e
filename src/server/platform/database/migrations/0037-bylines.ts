import type { Dialect } from '../open-database.ts';

/** No version is rewritten: an empty list of bylines, which every earlier one gets, stands for the owner. */
export function bylines(dialect: Dialect): string[] {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const tables = `
    alter table users add column "jobTitle" text not null default '';
    alter table users add column biography text not null default '';

    create table guests (
      id ${key} not null primary key,
      name text not null,
      "foldedName" ${key} not null unique,
      slug ${key},
      image text,
      "jobTitle" text not null default '',
      biography text not null default '',
      "createdAt" ${key} not null
    );

    alter table revisions add column bylines text not null default '[]';
    create index revisions_with_bylines on revisions (bylines, "articleId", version) where bylines <> '[]';

    create table "articleBylines" (
      "articleId" ${key} not null references articles (id) on delete cascade,
      "personId" ${key} not null,
      status ${key} not null,
      "postedAt" ${key} not null,
      primary key ("articleId", "personId")
    );
    insert into "articleBylines" ("articleId", "personId", status, "postedAt")
    select id, "authorId", status, "postedAt" from articles where "authorId" is not null order by id;
    create index bylines_by_person on "articleBylines" ("personId", status, "postedAt", "articleId");

    alter table "referrerViews" add column "sharedViews" integer not null default 0;
    alter table "paidReads" add column bylines text not null default '[]';
    alter table statements add column "guestId" ${key} references guests (id);
    alter table "storyFees" add column "guestId" ${key} references guests (id)`;

  const watched = ['"shownVersion"', '"authorId"', 'status', '"postedAt"'];
  const hasChanged = watched.map((column) => `old.${column} is distinct from new.${column}`).join(' or ');
  return [
    ...tables.split(';'),
    ...refile(dialect, 'new_revision', 'insert on revisions for each row', 'new."articleId"'),
    ...refile(dialect, 'revision', 'update of bylines on revisions for each row', 'new."articleId"'),
    ...refile(
      dialect,
      'article',
      `update of ${watched.join(', ')} on articles for each row when (${hasChanged})`,
      'new.id',
    ),
    ...(dialect === 'postgres' ? ['analyze "articleBylines"'] : []),
  ];
}

/** A trigger that lists an article under those whom its shown version names. */
function refile(dialect: Dialect, subject: string, event: string, articleId: string): string[] {
  const name = `file_bylines_of_${subject}`;
  const list = `case bylines when '[]' then '["' || coalesce("authorId", '') || '"]' else bylines end`;
  const named =
    dialect === 'postgres'
      ? `json_array_elements_text((${list})::json) as named (value)`
      : `json_each(${list}) as named`;
  const steps = `
    delete from "articleBylines" where "articleId" = ${articleId};
    insert into "articleBylines" ("articleId", "personId", status, "postedAt")
    select distinct articles.id, named.value, status, "postedAt" from articles, revisions, ${named}
    where articles.id = ${articleId} and revisions."articleId" = articles.id
      and revisions.version = "shownVersion" and named.value <> '';`;
  if (dialect === 'sqlite') return [`create trigger ${name} after ${event} begin ${steps} end`];
  return [
    `create function ${name}() returns trigger language plpgsql set enable_seqscan = off set jit = off
     as $$ begin ${steps} return null; end $$`,
    `create trigger ${name} after ${event} execute function ${name}()`,
  ];
}
