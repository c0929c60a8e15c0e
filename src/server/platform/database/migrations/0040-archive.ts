import type { Dialect } from '../open-database.ts';

const marks = 'status, "revisionStatus", "isPremium", "needsAccount", "publisherId"';

/**
 * An article has an entry for each pair of a byline and a tag, where an empty one stands for any. So every
 * combination of the archive's filters is one stretch of one index, which also holds what the rest compare.
 */
export function archive(dialect: Dialect): string[] {
  const isPostgres = dialect === 'postgres';
  const key = isPostgres ? 'text collate "C"' : 'text';
  const watched = [...marks.split(', '), '"postedAt"', '"publishAt"', '"shownTags"'];
  const differs = watched.map((column) => `new.${column} is distinct from old.${column}`).join(' or ');
  const forget = 'delete from "archiveEntries" where "articleId" =';
  // With a bare column SQLite would read all of the person's entries, and an import would slow with each story.
  const ofByline = (row: string): string =>
    `${forget} ${row}."articleId" and "personId" || '' = ${row}."personId"`;
  const [, enterByline] = enterArticles(dialect, 'id = new."articleId"', '"personId" = new."personId"');

  const triggers: Record<string, [event: string, steps: string[]]> = {
    enter_article: ['insert on articles for each row', enterArticles(dialect, 'id = new.id').slice(0, 1)],
    enter_article_again: [
      `update of ${watched.join(', ')} on articles for each row when (${differs})`,
      [`${forget} new.id`, ...enterArticles(dialect, 'id = new.id')],
    ],
    enter_byline: ['insert on "articleBylines" for each row', [ofByline('new'), enterByline]],
    forget_byline: ['delete on "articleBylines" for each row', [ofByline('old')]],
  };

  return [
    `alter table users add column "articlesView" text not null default 'cards'`,
    `create table "archiveEntries" (
      "personId" ${key} not null,
      tag ${key} not null,
      at ${key} not null,
      "articleId" ${key} not null references articles (id) on delete cascade,
      status ${key} not null,
      "revisionStatus" ${key},
      "isPremium" integer not null,
      "needsAccount" integer not null,
      "publisherId" ${key} not null,
      primary key ("personId", tag, at, "articleId") ${isPostgres ? `include (${marks})` : ''}
    ) ${isPostgres ? '' : 'without rowid'}`,
    ...enterArticles(dialect, 'true'),
    'create index archive_by_article on "archiveEntries" ("articleId", "personId")',
    ...Object.entries(triggers).flatMap(([name, [event, steps]]) =>
      isPostgres
        ? [
            `create function ${name}() returns trigger as $$ begin ${steps.join(';')}; return null; end $$
             language plpgsql set jit = off set enable_seqscan = off`,
            `create trigger ${name} after ${event} execute function ${name}()`,
          ]
        : [`create trigger ${name} after ${event} begin ${steps.join(';')}; end`],
    ),
    ...(isPostgres ? ['analyze "archiveEntries"'] : []),
  ];
}

/** Enters the articles that meet a condition: first under anybody, then under their bylines. */
export function enterArticles(dialect: Dialect, which: string, whose = 'true'): [string, string] {
  const list = `case "shownTags" when '[]' then '[""]' else '["",' || substr("shownTags", 2) end`;
  const tags =
    dialect === 'postgres'
      ? `json_array_elements_text((${list})::json) as t (value)`
      : `json_each(${list}) as t`;
  const enter = (person: string, join = ''): string => `
    insert into "archiveEntries" ("personId", tag, at, "articleId", ${marks})
    select distinct ${person}, t.value, coalesce("publishAt", a."postedAt"), a.id, a.${marks}
    from (select * from articles where ${which}) as a ${join}, ${tags}`;
  return [
    enter(`''`),
    enter('"personId"', `join "articleBylines" as named on named."articleId" = a.id and ${whose}`),
  ];
}
