import type { archiveCalls } from '#contract/calls/archive.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { readCalendar } from './calendar.ts';
import { changeEach } from './change-each.ts';
import { findAuthors } from './find-authors.ts';
import { listArchive } from './list-archive.ts';

export function archiveRoutes({ db, clock }: Platform): Handlers<typeof archiveCalls> {
  return {
    'GET /archive': ({ query }) => listArchive(db, query),
    'GET /archive/authors': ({ query }) => findAuthors(db, query),
    'POST /archive/changes': ({ body, act }) => changeEach(db, body, act),
    'GET /calendar': ({ query }) => readCalendar(db, query.month, clock.now()),
    'GET /me/articlesView': ({ account }) =>
      db
        .selectFrom('users')
        .select('articlesView as view')
        .where('id', '=', account.id)
        .executeTakeFirstOrThrow(),
    async 'PUT /me/articlesView'({ account, body: { view } }) {
      const { numUpdatedRows } = await db
        .updateTable('users')
        .set({ articlesView: view })
        .where('id', '=', account.id)
        .where('articlesView', '!=', view)
        .executeTakeFirst();
      return { modifiedCount: Number(numUpdatedRows) };
    },
  };
}
