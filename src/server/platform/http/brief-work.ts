import { type Clock, second } from '../clock.ts';
import { type Gate, Overloaded } from './gate.ts';

export interface BriefWork extends Pick<Gate, 'load'> {
  pass: <Result>(work: () => Result | Promise<Result>) => Promise<Result>;
}

const fewUnderway = 64;
const longestWaitMs = second;

/**
 * For work too brief to queue, of which a burst of any size is soon done. It starts at once, and is refused
 * only while earlier work is stuck, as it is when the database cannot keep up.
 */
export function watchBriefWork(clock: Clock): BriefWork {
  const underway = new Set<{ since: number }>();
  let refused = 0;

  function isStuck(now: number): boolean {
    if (underway.size < fewUnderway) return false;
    const [oldest] = underway;
    return oldest !== undefined && now - oldest.since > longestWaitMs;
  }

  return {
    async pass(work) {
      const entry = { since: clock.now().getTime() };
      if (isStuck(entry.since)) {
        refused++;
        throw new Overloaded();
      }
      underway.add(entry);
      try {
        return await work();
      } finally {
        underway.delete(entry);
      }
    },
    load: () => ({ running: underway.size, waiting: 0, refused }),
  };
}
