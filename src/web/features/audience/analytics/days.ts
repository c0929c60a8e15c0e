import { t } from '#contract/messages.ts';
import { datesIn } from '#web/shared/formats/dates.ts';

/** Dec 25, 2026. A report's days are dates without a zone, and those are parsed as UTC. */
export function nameOfDay(day: string): string {
  return datesIn('UTC').short(day);
}

/** The ranges that are one press away. */
export function usualRanges(today: string): { label: string; from: string; to: string }[] {
  const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;
  const endOfLastMonth = daysBefore(firstOfMonth(today), 1);
  return [
    ...[7, 30, 90].map((days) => ({
      label: t('{days, plural, one {# day} other {# days}}', { days }),
      from: daysBefore(today, days - 1),
      to: today,
    })),
    { label: t('This month'), from: firstOfMonth(today), to: today },
    { label: t('Last month'), from: firstOfMonth(endOfLastMonth), to: endOfLastMonth },
  ];
}

function daysBefore(day: string, count: number): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() - count);
  return date.toISOString().slice(0, 10);
}
