import type { ReportQuery } from '#contract/calls/analytics.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { addDays, calendarDay, startOfDay } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';

/** Which days, and whose articles, a report covers. */
export interface Scope {
  from: string;
  to: string;
  today: string;
  timeZone: string;
  /** The instants at which the first day begins and the last one is over. */
  span: { from: string; to: string };
  /** The account whose bylines count. Undefined for the whole paper. */
  authorId: string | undefined;
  showsMoney: boolean;
}

const usualDays = 30;
const mostDays = 366;

export async function scopeOf(db: Database, query: ReportQuery, account: Account, now: Date): Promise<Scope> {
  const { timeZone } = await readSettings(db);
  const today = calendarDay(now, timeZone);
  const to = query.to ?? today;
  const from = query.from ?? addDays(to, 1 - usualDays);
  if (from > to) throw invalidField('from', t('From must not be later than To'));
  if (addDays(from, mostDays) <= to)
    throw invalidField('from', t('A range must not exceed {mostDays} days', { mostDays }));
  const isOfPaper = can(account, 'readership.read') && query.of !== 'mine';
  return {
    from,
    to,
    today,
    timeZone,
    span: { from: startOfDay(from, timeZone), to: startOfDay(to, timeZone, 1) },
    authorId: isOfPaper ? undefined : account.id,
    showsMoney: isOfPaper && can(account, 'money.manage'),
  };
}
