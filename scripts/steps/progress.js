const reminderMs = 15_000;

/**
 * Says what is being done, that it is still going on, and how long it took.
 * @param {string} what @param {() => Promise<unknown>} work @returns {Promise<void>}
 */
export async function withProgress(what, work) {
  const elapsed = stopwatch();
  console.log(`${what}…`);
  const reminder = setInterval(() => console.log(`  still working (${elapsed()})`), reminderMs);
  await work().finally(() => clearInterval(reminder));
  console.log(`  done in ${elapsed()}`);
}

/** @returns {() => string} */
export function stopwatch() {
  const start = performance.now();
  return () => `${((performance.now() - start) / 1000).toFixed(1)} s`;
}
