import { sql } from 'kysely';

/**
 * Copies a SQLite site's live articles into ever earlier years until there are `size`, with the triggers off.
 * The copies have their cards, tags and bylines, and no text, count or search entry.
 */
export async function copyArticles(db, size) {
  const tables = await db.introspection.getTables();
  const earlier = `strftime('%Y-%m-%dT%H:%M:%fZ', source."postedAt", (0 - n * 40) || ' days')`;
  const articleId = `source."articleId" || n`;
  const changes = {
    articles: { id: 'source.id || n', slug: `slug || '-' || n`, postedAt: earlier, featuredAt: 'null' },
    revisions: { articleId, text: `''`, html: `''` },
    articleTags: { articleId, postedAt: earlier },
    articleBylines: { articleId, postedAt: earlier },
  };

  await db.transaction().execute(async (tx) => {
    const run = async (statement) => (await sql.raw(statement).execute(tx)).rows;
    const [{ live }] = await run(`select count(*) as live from articles where status = 'approved'`);
    if (live >= size) return;
    await run(`create temp table copies as
      with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${size / live})
      select id as original, n from numbers cross join articles where status = 'approved' limit ${size - live}`);
    const triggers = await run(`select name, sql from sqlite_master where type = 'trigger'`);
    for (const { name } of triggers) await run(`drop trigger ${name}`);
    for (const [table, changed] of Object.entries(changes)) {
      const columns = tables.find(({ name }) => name === table).columns.map(({ name }) => name);
      await run(`insert into "${table}" (${columns.map((name) => `"${name}"`).join(', ')})
        select ${columns.map((name) => changed[name] ?? `source."${name}"`).join(', ')}
        from copies join "${table}" as source on original = source."${table === 'articles' ? 'id' : 'articleId'}"`);
    }
    for (const trigger of triggers) await run(trigger.sql);
  });
}
