import { sql } from 'kysely';
import { enterArticles } from '#server/platform/database/migrations/0041-archive.ts';

const minutesApart = 53;

/**
 * Writes `size` articles over ten years, by bulk SQL and with the triggers off. So it fills what the archive reads,
 * and not the readers' lists. The first author, the first publisher and the tag `news` each have most of them.
 */
export async function fillArchive(db, dialect, { size, authors, publishers, template }) {
  const isPostgres = dialect === 'postgres';
  const oneOf = (values, number) =>
    `case ${number} ${values.map((value, index) => `when ${index} then '${value}'`).join(' ')} else '${values[0]}' end`;
  const minutes = `(${size} - n) * ${minutesApart}`;
  const at = isPostgres
    ? `to_char(now() at time zone 'UTC' - ${minutes} * interval '1 minute', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`
    : `strftime('%Y-%m-%dT%H:%M:%fZ', 'now', (0 - ${minutes}) || ' minutes')`;
  const states = ['approved', 'pending', 'decline', 'changesRequested', 'unpublished', 'scheduled'];
  const subjects = ['sports', 'politics', 'science', 'health', 'finance', 'travel', 'art'];
  const tags = `case n % 10 when 0 then '["' else '["news","' end || ${oneOf(subjects, 'n % 7')} || '"]'`;
  const first = await db
    .selectFrom('revisions')
    .selectAll()
    .where('articleId', '=', template)
    .executeTakeFirst();
  const own = {
    articleId: 'a.id',
    publisherId: 'a."publisherId"',
    tags: 'a."shownTags"',
    title: 'a."foldedTitle"',
  };
  const columns = Object.keys(first);
  const isNew = `id <> '${template}'`;
  const statements = [
    `insert into articles (id, "authorId", status, "isPremium", "needsAccount", version, "shownVersion", "publisherId",
       "shownTags", "foldedTitle", "postedAt", "submittedAt")
     with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${size})
     select 'benchmarkstory' || (100000 + n), ${oneOf(authors, 'n % 23')}, ${oneOf(states, 'n % 101')},
       case when n % 11 < 2 then 1 else 0 end, case when n % 11 = 2 then 1 else 0 end, 1, 1,
       ${oneOf(publishers, 'n % 13')}, ${tags}, 'report ' || n || ' from the harbour', ${at}, ${at}
     from numbers`,
    `update articles set "publishAt" = "postedAt" where status = 'scheduled'`,
    `insert into revisions (${columns.map((column) => `"${column}"`).join(', ')})
     select ${columns.map((column) => own[column] ?? `r."${column}"`).join(', ')}
     from articles as a, revisions as r where a.${isNew} and r."articleId" = '${template}'`,
    `insert into "articleBylines" ("articleId", "personId", status, "postedAt")
     select id, "authorId", status, "postedAt" from articles where ${isNew}`,
    ...enterArticles(dialect, isNew),
  ];

  await db.transaction().execute(async (tx) => {
    const run = (statement) => sql.raw(statement).execute(tx);
    const triggers = isPostgres
      ? []
      : (await run(`select name, sql from sqlite_master where type = 'trigger'`)).rows;
    if (isPostgres) await run(`set local session_replication_role = replica; set local work_mem = '128MB'`);
    for (const { name } of triggers) await run(`drop trigger ${name}`);
    for (const statement of statements) await run(statement);
    for (const trigger of triggers) await run(trigger.sql);
  });
  // What autovacuum would have done long since. It can mark only rows whose commit is on disk.
  if (isPostgres) for (const step of ['checkpoint', 'vacuum analyze']) await sql.raw(step).execute(db);
}
