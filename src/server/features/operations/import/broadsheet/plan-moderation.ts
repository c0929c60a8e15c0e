import type { Records } from '#server/features/operations/export/records.ts';
import { type Arrival, exists, isRepeated, optionalId, type Plan, requiredId } from './arrival.ts';

export async function planReport(
  report: Records['commentReports'],
  arrival: Arrival,
): Promise<Plan | undefined> {
  const { id } = report;
  const commentId = requiredId(arrival, 'comments', report.commentId);
  const userId = requiredId(arrival, 'users', report.userId);
  const same = arrival.db
    .selectFrom('commentReports')
    .select('id')
    .where((eb) => eb.or([eb('id', '=', id), eb.and({ commentId, userId })]));
  if (isRepeated(arrival, id, `${commentId} ${userId}`) || (await exists(same))) return undefined;
  return {
    once: id,
    write: (tx) =>
      tx
        .insertInto('commentReports')
        .values({ ...report, userId })
        .execute(),
  };
}

export async function planMeasure(measure: Records['measures'], arrival: Arrival): Promise<Plan | undefined> {
  const { id } = measure;
  const userId = requiredId(arrival, 'users', measure.userId);
  const same = arrival.db.selectFrom('measures').select('id').where('id', '=', id);
  if (isRepeated(arrival, id) || (await exists(same))) return undefined;
  const row = { ...measure, userId, moderatorId: optionalId(arrival, 'users', measure.moderatorId) };
  return { once: id, write: (tx) => tx.insertInto('measures').values(row).execute() };
}
