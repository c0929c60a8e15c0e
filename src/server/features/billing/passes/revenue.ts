import { sql } from 'kysely';
import type { Answer } from '#contract/api.ts';
import type { Takings } from '#contract/calls/payments.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { calendarDay, startOfDay } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';

const monthsShown = 12;

/** A refund or a dispute counts against the month of the payment that it undoes. */
export async function readRevenue(db: Database, now: Date): Promise<Answer<'GET /revenue'>> {
  const { timeZone } = await readSettings(db);
  const thisMonth = calendarDay(now, timeZone).slice(0, 7);
  const months = [];
  for (let back = 0; back < monthsShown; back++) {
    const month = addMonths(thisMonth, -back);
    const span = {
      from: startOfDay(`${month}-01`, timeZone),
      to: startOfDay(`${addMonths(month, 1)}-01`, timeZone),
    };
    months.push(...(await sumTakings(db, span)).map((takings) => ({ month, ...takings })));
  }
  return { totals: await sumTakings(db), months };
}

export async function sumTakings(db: Database, span?: { from: string; to: string }): Promise<Takings[]> {
  const made = db.selectFrom('payments').where('settledAt', 'is not', null);
  const sums = await (span ? made.where('settledAt', '>=', span.from).where('settledAt', '<', span.to) : made)
    .select([
      'currency',
      sql<number>`count(*)`.as('payments'),
      sql<number>`sum(amount)`.as('gross'),
      sql<number>`sum("refundedAmount")`.as('refunded'),
      sql<number>`sum(case when status = 'disputed' then amount - "refundedAmount" else 0 end)`.as(
        'disputed',
      ),
    ])
    .groupBy('currency')
    .orderBy('currency')
    .execute();
  return sums.map((sum) => ({ ...sum, net: sum.gross - sum.refunded - sum.disputed }));
}

function addMonths(month: string, count: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + count);
  return first.toISOString().slice(0, 7);
}
