import type { Expression, ExpressionBuilder } from 'kysely';
import type { AuditKind } from '#contract/audit-kinds.ts';
import type { Page } from '#contract/call.ts';
import type { AuditEntry } from '#contract/calls/site.ts';
import type { Paging } from '#contract/fields.ts';
import { seekPage } from '#server/platform/database/counted-list.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

/** An action is named `subject.whatHappened`. */
const subjectsOf: Record<AuditKind, string[]> = {
  articles: ['article'],
  people: ['user', 'admin'],
  money: ['pass', 'payment', 'plans'],
  feedback: ['opinion'],
  site: ['site', 'page', 'publisher', 'picture'],
};

export function readAuditTrail(
  db: Database,
  query: Paging & { kind?: AuditKind },
): Promise<Page<AuditEntry>> {
  const subjects = query.kind && subjectsOf[query.kind];
  const all = db.selectFrom('audit');
  const wanted = subjects
    ? all.where((eb) => eb.or(subjects.map((subject) => eb('action', 'like', `${subject}.%`))))
    : all;
  const trail = wanted
    .select(['id as _id', 'at', 'actorId', 'action', 'subjectId', 'detail'])
    .select((eb) => [
      eb
        .case()
        .when('actorHasLeft', '=', 1)
        .then('A closed account')
        .else(eb.selectFrom('users').select('name').whereRef('users.id', '=', 'actorId'))
        .end()
        .as('actorName'),
      eb.fn<string | null>('coalesce', namesOfSubject(eb)).as('subjectName'),
    ]);
  const counted = db.selectFrom('auditCounts');
  const counts = subjects ? counted.where('subject', 'in', subjects) : counted;
  return seekPage({ rows: trail, counts, time: 'at' }, query);
}

/** Ids are unique across tables, so at most one of these is found. A payment or review goes by its reader. */
function namesOfSubject(eb: ExpressionBuilder<Tables, 'audit'>): Expression<unknown>[] {
  return [
    eb
      .selectFrom('articles')
      .innerJoin('revisions', (join) =>
        join.onRef('articleId', '=', 'articles.id').onRef('revisions.version', '=', 'shownVersion'),
      )
      .select('title')
      .whereRef('articles.id', '=', 'subjectId'),
    ...(['users', 'publishers'] as const).map((table) =>
      eb.selectFrom(table).select('name').whereRef('id', '=', 'subjectId'),
    ),
    ...(['payments', 'opinions'] as const).map((table) =>
      eb
        .selectFrom(table)
        .innerJoin('users', 'users.id', 'userId')
        .select('name')
        .whereRef(`${table}.id`, '=', 'subjectId'),
    ),
    eb
      .selectFrom('audit as last')
      .select('last.detail')
      .whereRef('last.subjectId', '=', 'audit.subjectId')
      .where('last.action', 'in', ['article.purged', 'publisher.deleted'])
      .where('last.detail', '!=', '')
      .limit(1),
  ];
}
