import { useSyncExternalStore } from 'react';
import { usePageFacts } from '#web/shared/site/use-site.ts';

const minuteMs = 60_000;

/** The time to the minute, on a page that stays open. It is never before the time of the server's rendering. */
export function useNow(): number {
  const rendered = Date.parse(usePageFacts().now);
  return Math.max(
    rendered,
    useSyncExternalStore(everyMinute, thisMinute, () => rendered),
  );
}

function everyMinute(notify: () => void): () => void {
  const timer = setInterval(notify, minuteMs);
  return () => clearInterval(timer);
}

function thisMinute(): number {
  return Math.floor(Date.now() / minuteMs) * minuteMs;
}
