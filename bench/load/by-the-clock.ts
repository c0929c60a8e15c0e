import { setTimeout } from 'node:timers/promises';

/** Starts `work` `rate` times a second, without waiting for it, so that a slow answer does not lighten the load. */
export async function byTheClock(rate, seconds, work) {
  const began = performance.now();
  const underway = [];
  const times = [];
  const results = [];
  const errors = [];
  for (let turn = 0; turn < seconds * rate; turn++) {
    const dueInMs = began + ((turn + Math.random()) * 1000) / rate - performance.now();
    if (dueInMs > 0) await setTimeout(dueInMs);
    const start = performance.now();
    const done = work(turn).then(
      (result) => results.push(result),
      (error) => errors.push(error),
    );
    underway.push(done.then(() => times.push(performance.now() - start)));
  }
  await Promise.all(underway);
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1];
  return { rate: times.length / seconds, p50: at(0.5), p95: at(0.95), p99: at(0.99), results, errors };
}
