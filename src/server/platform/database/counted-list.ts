import { type SelectQueryBuilder, sql } from 'kysely';
import type { Page } from '#contract/call.ts';
import type { Paging } from '#contract/fields.ts';
import type { Tables } from './tables.ts';

type CountsTable = 'articleCounts' | 'archiveCounts' | 'auditCounts';
export type Counts<Table extends CountsTable> = SelectQueryBuilder<Tables, Table, object>;
type AnyCounts = { [Table in CountsTable]: Counts<Table> }[CountsTable];

export interface MonthLength {
  month: string;
  length: number;
}

/** A list whose length in each month is on record, so that no page needs a walk over those before it. */
interface CountedList<Table extends keyof Tables, Row> {
  /** In no order yet. */
  rows: SelectQueryBuilder<Tables, Table, Row>;
  /** Must count exactly those rows, by the month of `time`. */
  counts: AnyCounts;
  /** Months that `counts` leaves out, since only a part of each is in the list. */
  partMonths?: MonthLength[];
  time: string;
  /** Newest first unless given. */
  direction?: 'asc' | 'desc';
}

export async function totalOf(counts: AnyCounts): Promise<number> {
  const { rows } = await selectFrom(counts)
    .select(sql<number>`coalesce(sum(total), 0)`.as('rows'))
    .executeTakeFirstOrThrow();
  return rows;
}

/** Rows of the same time go by `id`, which `rows` must select. */
export async function seekPage<Table extends keyof Tables, Row>(
  { rows, counts, partMonths = [], time, direction = 'desc' }: CountedList<Table, Row>,
  { page, limit }: Paging,
): Promise<Page<Row>> {
  const wholeMonths = await selectFrom(counts)
    .select(['month', sql<number>`sum(total)`.as('length')])
    .groupBy('month')
    .execute();
  const months = [...wholeMonths, ...partMonths].sort((a, b) => (a.month < b.month ? -1 : 1));
  if (direction === 'desc') months.reverse();

  const start = (page - 1) * limit;
  const onPage: string[] = [];
  let [total, skipped] = [0, 0];
  for (const { month, length } of months) {
    if (total + length <= start) skipped += length;
    else if (total < start + limit) onPage.push(month);
    total += length;
  }
  if (onPage.length === 0) return { items: [], total };

  onPage.sort();
  const items = await rows
    .where(sql.ref(time), '>=', onPage[0])
    // A tilde sorts after every day of the month.
    .where(sql.ref(time), '<', `${onPage.at(-1)}~`)
    .orderBy(sql.ref(time), direction)
    .orderBy(sql.ref('id'), direction)
    .limit(limit)
    .offset(start - skipped)
    .execute();
  return { items, total };
}

/** Only the columns that every table of counts has are read. */
function selectFrom(counts: AnyCounts): Counts<'auditCounts'> {
  return counts as Counts<'auditCounts'>;
}
