import type { Dialect } from '../open-database.ts';

/** A table that triggers keep at the number of another's rows, for each value of its keys. */
interface Counting {
  table: string;
  counts: string;
  keys: string[];
  /** The columns on which the keys depend. */
  watched: string[];
  /** Selects the keys under which each of `rows`, known as `r`, is counted. */
  keysOf: (rows: string) => string;
}

export function counts(dialect: Dialect): string[] {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const prepare = `
    alter table articles add column "shownTags" text not null default '[]';
    alter table articles add column "newestTags" text not null default '[]';
    alter table articles add column "newestPublisherId" ${key} not null default '';
    drop index articles_by_date;
    drop index articles_by_submission;
    ${copyFiling('true').join(';')};
    drop index revisions_by_filing;

    create index articles_by_date on articles (status, "postedAt", id, "foldedTitle");
    create index articles_by_submission on articles ("submittedAt", id, status, "foldedTitle");
    create index articles_by_author_and_date on articles ("authorId", status, "postedAt", id);
    create index articles_by_premium_submission on articles ("isPremium", "submittedAt", id);
    create index articles_by_newest_publisher on articles ("newestPublisherId", "submittedAt", id);
    create index articles_edited on articles ("authorId", status, "wasLive") where version > "shownVersion";

    create table "articleCounts" (
      "sortedBy" ${key} not null,
      tag ${key} not null,
      "authorId" ${key} not null,
      "publisherId" ${key} not null,
      month ${key} not null,
      status ${key} not null,
      "revisionStatus" ${key} not null,
      "isPremium" integer not null,
      total integer not null
    );
    create table "auditCounts" (month ${key} not null, subject ${key} not null, total integer not null)`;

  return [
    ...prepare.split(';'),
    ...trigger(dialect, 'file_revision', 'insert on revisions', copyFiling('articles.id = new."articleId"')),
    ...trigger(
      dialect,
      'file_article',
      'update of version, "shownVersion" on articles',
      copyFiling('articles.id = new.id'),
    ),
    ...keepCounted(dialect, articleCounting(dialect)),
    ...keepCounted(dialect, auditCounting(dialect)),
  ];
}

/** With these copies, the lists that hold an article follow from its own row. */
function copyFiling(which: string): string[] {
  const revision = `from revisions where ${which} and revisions."articleId" = articles.id and revisions.version`;
  return [
    `update articles set "shownTags" = tags ${revision} = "shownVersion" and "shownTags" <> tags`,
    `update articles set "newestTags" = tags, "newestPublisherId" = revisions."publisherId"
     ${revision} = articles.version and ("newestTags" <> tags or "newestPublisherId" <> revisions."publisherId")`,
  ];
}

/** Readers' lists go by posting and the shown version; the desk's by submission and the newest. */
function articleCounting(dialect: Dialect): Counting {
  const orders = [
    { time: 'postedAt', publisher: '"publisherId"', tags: '"shownTags"' },
    { time: 'submittedAt', publisher: '"newestPublisherId"', tags: '"newestTags"' },
  ];
  const eachOf = (list: string): string =>
    dialect === 'postgres'
      ? `json_array_elements_text(${list}::json) as t (value)`
      : `json_each(${list}) as t`;

  const keysOf = (rows: string): string =>
    orders
      .flatMap(({ time, publisher, tags }) => {
        const list = ({ tag = "''", author = "''", of = "''" }, rest = ''): string => `
          select distinct r.id, '${time}' as "sortedBy", ${tag} as tag, ${author} as "authorId",
            ${of} as "publisherId", substr("${time}", 1, 7) as month, status,
            coalesce("revisionStatus", '') as "revisionStatus", "isPremium"
          from ${rows} as r ${rest}`;
        const [tagged, filed] = [`, ${eachOf(tags)}`, `where ${publisher} <> ''`];
        return [
          list({}),
          list({ author: '"authorId"' }, 'where "authorId" is not null'),
          list({ of: publisher }, filed),
          list({ tag: 't.value' }, tagged),
          list({ tag: 't.value', of: publisher }, `${tagged} ${filed}`),
        ];
      })
      .join(' union all ');

  const state = ['status', '"revisionStatus"', '"isPremium"'];
  return {
    table: 'articles',
    counts: '"articleCounts"',
    keys: ['"sortedBy"', 'tag', '"authorId"', '"publisherId"', 'month', ...state],
    watched: [
      'id',
      '"authorId"',
      ...state,
      ...orders.flatMap(({ time, publisher, tags }) => [`"${time}"`, publisher, tags]),
    ],
    keysOf,
  };
}

function auditCounting(dialect: Dialect): Counting {
  const dot = `${dialect === 'postgres' ? 'strpos' : 'instr'}(action || '.', '.')`;
  return {
    table: 'audit',
    counts: '"auditCounts"',
    keys: ['month', 'subject'],
    watched: ['at', 'action'],
    keysOf: (rows) =>
      `select substr(at, 1, 7) as month, substr(action, 1, ${dot} - 1) as subject from ${rows} as r`,
  };
}

function keepCounted(dialect: Dialect, counting: Counting): string[] {
  const { table, counts, watched, keysOf } = counting;
  const keys = counting.keys.join(', ');
  const row = (name: string): string =>
    `(select ${watched.map((column) => `${name}.${column} as ${column}`).join(', ')})`;
  const each = (amount: number, rows: string): string =>
    `select ${keys}, ${amount} as total from (${keysOf(rows)}) as keyed`;
  const add = (...changes: string[]): string[] => [addCounts(dialect, counting, changes)];
  const onEvent = (event: 'insert' | 'delete', name: 'new' | 'old', amount: number): string[] => {
    const named = [dialect, `count_${table}_${event}`, `${event} on ${table}`] as const;
    // PostgreSQL counts a whole batch at once, since it keeps each version of a row until the commit.
    return dialect === 'postgres'
      ? trigger(...named, add(each(amount, 'batch')), `referencing ${name} table as batch for each statement`)
      : trigger(...named, add(each(amount, row(name))));
  };
  const isThisRow = counting.keys.map((key) => `${key} = new.${key}`).join(' and ');

  return [
    `insert into ${counts} ${summed(keys, [each(1, table)])}`,
    ...(dialect === 'postgres'
      ? [`create index ${table}_counted on ${counts} (${keys})`]
      : [
          `create unique index ${table}_counted on ${counts} (${keys})`,
          ...trigger(
            dialect,
            `count_${table}_none`,
            `update on ${counts}`,
            [`delete from ${counts} where ${isThisRow}`],
            'when new.total = 0',
          ),
        ]),
    ...onEvent('insert', 'new', 1),
    ...onEvent('delete', 'old', -1),
    ...trigger(
      dialect,
      `count_${table}_update`,
      `update of ${watched.join(', ')} on ${table}`,
      add(each(-1, row('old')), each(1, row('new'))),
      `for each row when (${watched.map((column) => `old.${column} is distinct from new.${column}`).join(' or ')})`,
    ),
  ];
}

/**
 * On PostgreSQL a count may be spread over several rows. A writer merges those that nobody else holds and
 * leaves the rest, so writers never wait for each other here and cannot deadlock.
 */
function addCounts(dialect: Dialect, counting: Counting, changes: string[]): string {
  const { counts } = counting;
  const keys = counting.keys.join(', ');
  if (dialect === 'sqlite') {
    return `insert into ${counts} ${summed(keys, changes)}
      on conflict (${keys}) do update set total = total + excluded.total`;
  }
  const isSame = counting.keys.map((key) => `held.${key} = change.${key}`).join(' and ');
  return `
    with change as (${summed(keys, changes)}), merged as (
      delete from ${counts} where ctid = any (array(
        select free.place from change, lateral (
          select ctid as place from ${counts} as held where ${isSame} for update skip locked
        ) as free
      )) returning *
    )
    insert into ${counts} ${summed(keys, ['select * from change', 'select * from merged'])}`;
}

function summed(keys: string, parts: string[]): string {
  return `select ${keys}, sum(total) as total from (${parts.join(' union all ')}) as parts
    group by ${keys} having sum(total) <> 0`;
}

function trigger(
  dialect: Dialect,
  name: string,
  event: string,
  steps: string[],
  scope = 'for each row',
): string[] {
  const head = `create trigger ${name} after ${event} ${scope}`;
  const body = steps.map((step) => `${step};`).join('\n');
  if (dialect === 'sqlite') return [`${head} begin ${body} end`];
  // A connection keeps the plan that it made first, perhaps while the tables were nearly empty.
  return [
    `create function ${name}() returns trigger language plpgsql set enable_seqscan = off set jit = off
     as $$ begin ${body} return null; end $$`,
    `${head} execute function ${name}()`,
  ];
}
