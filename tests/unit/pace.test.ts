import { expect, test } from 'vitest';
import { createPace } from '#server/features/audience/delivery/pace.ts';
import { rations } from '../stand-ins/strict-smtp.ts';

/**
 * Sends in made-up time, to a server that answers after `answerMs`, and `connectMs` later still where a throttle
 * has cost the connection. Gives when each taken letter was started.
 */
function simulate(ration, forMs, { perMinute, answerMs = 3, connectMs = 0 } = {}) {
  const pace = createPace(perMinute, 0);
  const [underWay, taken] = [[], []];
  let throttles = 0;
  let isConnected = true;
  for (let now = 0; now < forMs; now++) {
    while (underWay[0] + answerMs + (isConnected ? 0 : connectMs) <= now) {
      const startedAt = underWay.shift();
      isConnected = ration(now);
      if (isConnected) pace.accepted(taken[taken.push(startedAt) - 1], now);
      else {
        pace.throttled(now);
        throttles++;
      }
    }
    for (let room = Math.min(pace.room(now, underWay.length), 8 - underWay.length); room > 0; room--) {
      pace.started(now);
      underWay.push(now);
    }
  }
  return { taken, throttles };
}

test.each([
  ['2 in any second', 2, () => rations.slidingWindow(2, 1000)],
  ['2 in each second', 2, () => rations.fixedWindow(2, 1000)],
  ['one each half second', 2, () => rations.bucket(2, 1000, 1)],
  ['14 a second, with bursts', 14, () => rations.bucket(14, 1000, 14)],
  ['50 in each second', 50, () => rations.fixedWindow(50, 1000)],
  ['30 in any minute', 0.5, () => rations.slidingWindow(30, 60_000)],
  ['30 in each minute', 0.5, () => rations.fixedWindow(30, 60_000)],
])(
  'a server that allows %s gets nine tenths of that, at about one throttle a letter or fewer',
  (_name, perSecond, ration) => {
    const seconds = perSecond < 1 ? 600 : 120;
    for (const answerMs of [3, 60]) {
      const { taken, throttles } = simulate(ration(), seconds * 1000, { answerMs });
      expect(taken.length / seconds / perSecond, `answering in ${answerMs} ms`).toBeGreaterThan(0.9);
      expect(throttles).toBeLessThan(1.2 * taken.length);
    }
  },
);

test('the wait for a new connection after a throttle does not bring on the next one', () => {
  const { taken } = simulate(rations.bucket(2, 1000, 1), 120_000, { connectMs: 110 });
  expect(taken.length / 240).toBeGreaterThan(0.9);
});

test('it speeds up again once the limit has gone', () => {
  const ration = rations.slidingWindow(2, 1000);
  const { taken } = simulate((now) => now > 20_000 || ration(now), 90_000);
  expect(taken.filter((at) => at > 89_000).length).toBeGreaterThan(100);
});

test('a set rate spaces letters evenly', () => {
  const { taken } = simulate(() => true, 60_000, { perMinute: 120 });
  expect(taken).toEqual(Array.from({ length: 120 }, (_, index) => index * 500));
});
