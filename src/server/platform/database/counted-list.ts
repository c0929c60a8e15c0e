import { type SelectQueryBuilder, sql } from 'kysely';
import type { Page } from '#contract/call.ts';
import type { Paging } from '#contract/fields.ts';
import { countRows } from './queries.ts';
import type { Tables } from './tables.ts';

type CountsTable = 'articleCounts' | 'archiveCounts' | 'auditCounts';
export type Counts<Table extends CountsTable> = SelectQueryBuilder<Tables, Table, object>;
type AnyCounts = { [Table in CountsTable]: Counts<Table> }[CountsTable];

/** From `start`, up to but without `end`. */
export interface Span {
  start?: string;
  end?: string;
}

interface MonthLength {
  month: string;
  length: number;
}

/** A list whose length in each month is on record, so that no page needs a walk over those before it. */
interface CountedList<Table extends keyof Tables, Row> {
  /** In no order yet. */
  rows: SelectQueryBuilder<Tables, Table, Row>;
  /** Must count exactly those rows, by the month of `time`. */
  counts: AnyCounts;
  /** Narrows the list. `rows` must not, since SQLite seeks by only one of two bounds on the same side. */
  span?: Span;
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
  list: CountedList<Table, Row>,
  { page, limit }: Paging,
): Promise<Page<Row>> {
  const { time, direction = 'desc' } = list;
  const months = (await monthsOf(list)).sort((a, b) => (a.month < b.month ? -1 : 1));
  if (direction === 'desc') months.reverse();

  const start = (page - 1) * limit;
  const onPage: string[] = [];
  let [total, skipped] = [0, 0];
  for (const { month, length } of months) {
    if (total + length <= start) skipped += length;
    else if (total < start + limit) onPage.push(month);
    total += length;
  }
  const [first, last] = [onPage.sort()[0], onPage.at(-1)];
  if (!first || !last) return { items: [], total };

  const items = await rowsWithin(list, first, last)
    .orderBy(sql.ref(time), direction)
    .orderBy(sql.ref('id'), direction)
    .limit(limit)
    .offset(start - skipped)
    .execute();
  return { items, total };
}

/** A span may hold only a part of its first and last month, so those are counted now. */
async function monthsOf<Table extends keyof Tables, Row>(
  list: CountedList<Table, Row>,
): Promise<MonthLength[]> {
  const [first, last] = [list.span?.start?.slice(0, 7), list.span?.end?.slice(0, 7)];
  let counts = selectFrom(list.counts);
  if (first) counts = counts.where('month', '>', first);
  if (last) counts = counts.where('month', '<', last);
  const partMonths = [...new Set([first, last])].filter((month) => month !== undefined);
  const [whole, ...parts] = await Promise.all([
    counts
      .select(['month', sql<number>`sum(total)`.as('length')])
      .groupBy('month')
      .execute(),
    ...partMonths.map(async (month) => ({ month, length: await countRows(rowsWithin(list, month, month)) })),
  ]);
  return [...whole, ...parts];
}

function rowsWithin<Table extends keyof Tables, Row>(
  { rows, time, span: { start, end } = {} }: CountedList<Table, Row>,
  firstMonth: string,
  lastMonth: string,
): SelectQueryBuilder<Tables, Table, Row> {
  // A tilde sorts after every day of the month.
  const afterLast = `${lastMonth}~`;
  return rows
    .where(sql.ref(time), '>=', start && start > firstMonth ? start : firstMonth)
    .where(sql.ref(time), '<', end && end < afterLast ? end : afterLast);
}

/** Only the columns that every table of counts has are read. */
function selectFrom(counts: AnyCounts): Counts<'auditCounts'> {
  return counts as Counts<'auditCounts'>;
}
