import { type Frequency, weekdays } from '#contract/digest.ts';
import type { SiteSettings } from '#server/features/base/site/site-settings.ts';
import { addDays, calendarDay, whenClocksReach } from '#server/platform/clock.ts';

type Timing = Pick<SiteSettings, 'digest' | 'timeZone'>;

/** A time for an edition: its day in the site's time zone, and its instant. */
interface Slot {
  day: string;
  at: string;
}

export function latestSlot(frequency: Frequency, site: Timing, now: Date): Slot {
  return nearestSlot(frequency, site, now, -1);
}

export function nextSlot(frequency: Frequency, site: Timing, now: Date): Slot {
  return nearestSlot(frequency, site, now, 1);
}

function nearestSlot(frequency: Frequency, { digest, timeZone }: Timing, now: Date, step: 1 | -1): Slot {
  for (let day = calendarDay(now, timeZone); ; day = addDays(day, step)) {
    if (frequency === 'weekly' && weekdays[new Date(day).getUTCDay()] !== digest.weekday) continue;
    const at = whenClocksReach(digest.hour, day, timeZone);
    const isAhead = at > now.toISOString();
    if (step === 1 ? isAhead : !isAhead) return { day, at };
  }
}
