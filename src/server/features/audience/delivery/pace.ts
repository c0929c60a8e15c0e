import { minute, second } from '#server/platform/clock.ts';

/** Times are in milliseconds, from any clock that never jumps. */
export interface Pace {
  /** How long until the next letter may go. */
  waitMs: (now: number) => number;
  /** How many may go now, beside those that are under way. */
  room: (now: number, underWay: number) => number;
  started: (now: number) => void;
  accepted: (startedAt: number, now: number) => void;
  /** Gives how long the server has now been taking nothing. */
  throttled: (now: number) => number;
}

/** What the server took between two throttles. */
interface Measure {
  ms: number;
  letters: number;
}

/** One alone may be of a single letter, which other mail has held up. */
const measuresKept = 8;
/** Timers fire late. This much is made up for, so that a rate is reached. */
const slackMs = 20;
const shortestPauseMs = 10;
const longestPauseMs = 5 * second;
/** Below this rate the pauses do the slowing, so that one long hold-up is soon forgotten. */
const slowestGapMs = 2 * second;

/**
 * Spaces letters evenly, at `perMinute` at most. On a throttle it pauses, and tries single letters until one is
 * taken. What the server took between two throttles is what it allows, so that becomes the rate. From there it
 * speeds up, gently at first, in case the limit has gone.
 */
export function createPace(perMinute: number | undefined, startsAt: number): Pace {
  const leastGapMs = perMinute ? minute / perMinute : 0;
  let measures: Measure[] = [];
  let learnedGapMs = 0;
  /** Since the last throttle. `idleMs` is what we lost by ourselves, and tells nothing of the server. */
  let stretch = { startsAt, letters: 0, idleMs: 0 };
  let throttle: { since: number; lastAt: number } | undefined;
  let nextAt = startsAt;
  /** How long a letter takes on a connection that is open. */
  let quickestMs = Infinity;

  function gapMs(now: number): number {
    const steps = Math.min(stretch.letters, (2 * (now - stretch.startsAt)) / second);
    return Math.max(leastGapMs, learnedGapMs * Math.exp(-0.0005 * steps ** 2));
  }

  function learn(latest: Measure): void {
    measures = [...measures, latest].slice(-measuresKept);
    const sum = (part: keyof Measure): number => measures.reduce((total, each) => total + each[part], 0);
    // A little faster than was reached, or the pauses themselves would lower the rate each time.
    learnedGapMs = 0.95 * Math.min(sum('ms') / sum('letters'), slowestGapMs);
  }

  return {
    waitMs: (now) => Math.max(0, nextAt - now),
    room(now, underWay) {
      if (now < nextAt) return 0;
      if (throttle) return underWay > 0 ? 0 : 1;
      const gap = gapMs(now);
      return gap > 0 ? 1 + Math.floor(Math.min(now - nextAt, slackMs) / gap) : Infinity;
    },
    started(now) {
      if (!throttle && learnedGapMs > 0) stretch.idleMs += Math.max(0, now - nextAt - slackMs);
      nextAt = Math.max(nextAt, now - slackMs) + (throttle ? leastGapMs : gapMs(now));
    },
    accepted(startedAt, now) {
      // Making the first connection took time too.
      if (stretch.letters === 0) stretch.startsAt = now;
      quickestMs = Math.min(quickestMs, now - startedAt);
      if (throttle && startedAt > throttle.lastAt) {
        if (stretch.letters > 0)
          learn({ ms: now - stretch.startsAt - stretch.idleMs, letters: stretch.letters });
        stretch = { startsAt: now, letters: 0, idleMs: 0 };
        throttle = undefined;
        // A throttle costs the connection. This letter waited for a new one, and the next will not.
        nextAt = now - quickestMs + gapMs(now);
      }
      stretch.letters++;
    },
    throttled(now) {
      throttle = { since: throttle?.since ?? now, lastAt: now };
      const heldMs = now - throttle.since;
      const pauseMs = Math.max(shortestPauseMs, gapMs(now) / 10, Math.min(heldMs / 8, longestPauseMs));
      // The letter was not taken, so it has not used up its place in the rate.
      nextAt = now + pauseMs;
      return heldMs;
    },
  };
}
