import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { filesOf } from '#server/features/base/pictures/s3-store.ts';
import { withSnapshot } from '#server/platform/database/snapshot.ts';
import { createLog } from '#server/platform/log.ts';

/** Two lists of ids that must be the same, repeats included. Finds those on which they differ. */
const differences = (wanted, found) => `select id from (
    select id, 1 as share from (${wanted}) as wanted union all select id, -1 from (${found}) as found
  ) as both_lists group by id having sum(share) <> 0`;
const audited = (action) => `select "subjectId" as id from audit where action = '${action}'`;
const articles = 'select id from articles';
const live = `${articles} where status = 'approved'`;
const paid = `select id from payments where status = 'succeeded'`;

/** Each query finds what a write that stopped midway would leave. They assume that nothing is edited or refunded. */
const halves = {
  texts: differences(articles, 'select "articleId" as id from revisions'),
  'audited submissions': differences(articles, audited('article.submitted')),
  'audited approvals': differences(live, audited('article.approved')),
  'announced approvals': differences(
    live,
    `select "articleId" as id from notifications where kind = 'approved'`,
  ),
  addresses: differences(live, `select "ownerId" as id from slugs where kind = 'articles'`),
  tags: differences(live, 'select "articleId" as id from "articleTags"'),
  'archive entries': differences(
    live,
    `select "articleId" as id from "archiveEntries" where "personId" = '' and tag = '' and status = 'approved'`,
  ),
  'search entries': differences(live, 'select "articleId" as id from "searchEntries"'),
  'search terms': `select 1 where (select count(*) from "searchEntries") <> (select count(*) from "searchTerms")`,
  'counts of articles': `select status from (
      select status, 2 as total from articles union all
      select status, -total from "articleCounts" where tag = '' and "authorId" = '' and "publisherId" = ''
    ) as both_orders group by status having sum(total) <> 0`,
  'counts of audit entries': `select 1 where (select count(*) from audit) <> (select sum(total) from "auditCounts")`,
  passes: differences(paid, 'select "paymentId" as id from passes'),
  'audited sales': differences(paid, audited('pass.bought')),
  'ends of passes': `select id from users u where coalesce("passEndsAt", '') <>
    (select coalesce(max("endsAt"), '') from passes where "userId" = u.id)`,
};

/** Reads on a connection of its own, so the server may be another process. */
export function expectNothingHalfDone(settings) {
  return withSnapshot(settings, createLog('silent'), async (db) => {
    for (const [fault, query] of Object.entries(halves)) expect(await rowsOf(db, query), fault).toEqual([]);
    const pictures = await db.selectFrom('pictures').select(['id', 'address']).execute();
    const missing = pictures
      .flatMap(({ id, address }) => filesOf(address).map((file) => join(id, file)))
      .filter((file) => !existsSync(join(settings.dataFolder, 'pictures', file)));
    expect(missing, 'a picture without its files').toEqual([]);
  });
}

export async function expectNoStrayPictures({ db, settings }) {
  const known = (await db.selectFrom('pictures').select('id').execute()).map(({ id }) => id);
  expect(readdirSync(join(settings.dataFolder, 'pictures')).sort()).toEqual(known.sort());
}

export async function expectDatabasePassesItsCheck({ db, settings }) {
  if (!settings.databaseUrl) {
    expect(await rowsOf(db, 'select * from pragma_integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    expect(await rowsOf(db, 'select * from pragma_foreign_key_check')).toEqual([]);
    return;
  }
  await rowsOf(db, 'create extension amcheck');
  const ours = `pg_class c where relnamespace = 'public'::regnamespace`;
  const heaps = `select verify_heapam(c.oid, check_toast => true) from ${ours} and relkind = 'r'`;
  const indexes = `select bt_index_check(c.oid, true) from ${ours}
    and relam = (select oid from pg_am where amname = 'btree')`;
  expect(await rowsOf(db, heaps)).toEqual([]);
  // It raises an error for an index that is damaged.
  expect(await rowsOf(db, indexes)).not.toEqual([]);
}

async function rowsOf(db, query) {
  return (await sql.raw(query).execute(db)).rows;
}
