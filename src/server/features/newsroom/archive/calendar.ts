import type { Answer } from '#contract/api.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { cardRows, inOrderOf } from '#server/features/newsroom/articles/article-rows.ts';
import { addDays, addMonths, calendarDay, startOfDay } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { entriesOf } from './list-archive.ts';

const storiesShown = 4;

export async function readCalendar(
  db: Database,
  asked: string | undefined,
  now: Date,
): Promise<Answer<'GET /calendar'>> {
  const { timeZone } = await readSettings(db);
  const today = calendarDay(now, timeZone);
  const month = asked ?? today.slice(0, 7);
  const dates = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter((date) =>
    date.startsWith(month),
  );
  const entries = await entriesOf(db, { status: 'cleared', from: dates[0], to: dates.at(-1) }, timeZone)
    .select(['at', 'status'])
    .orderBy('at')
    .orderBy('articleId')
    .execute();

  let start = '';
  const days = dates.map((date) => {
    const end = startOfDay(date, timeZone, 1);
    const ofDay = entries.filter(({ at }) => at >= start && at < end);
    start = end;
    const ran = ofDay.filter(({ status }) => status === 'approved');
    const scheduled = ofDay.filter(({ status }) => status === 'scheduled');
    return { date, ran: ran.length, scheduled: scheduled.length, shown: aroundNow(ran, scheduled) };
  });
  const rows = await inOrderOf(
    cardRows(db, 'shownVersion'),
    days.flatMap(({ shown }) => shown),
  );
  const titles = new Map(rows.map(({ id, title }) => [id, title]));

  return {
    month,
    previousMonth: addMonths(month, -1),
    nextMonth: addMonths(month, 1),
    today,
    days: days.map(({ shown, ...day }) => ({
      ...day,
      stories: shown.map(({ id, at, status }) => ({
        _id: id,
        articleTitle: titles.get(id) ?? '',
        at,
        isScheduled: status === 'scheduled',
      })),
    })),
  };
}

/** The last that ran and the next to come, in equal parts while there are enough of each. */
function aroundNow<Entry>(ran: Entry[], scheduled: Entry[]): Entry[] {
  const next = scheduled.slice(0, Math.max(storiesShown / 2, storiesShown - ran.length));
  return [...ran.slice(Math.max(0, ran.length - storiesShown + next.length)), ...next];
}
