import { stopwatch } from './progress.js';

/**
 * Runs every step, so that one run shows all that is wrong, and ends with each one's time.
 * @param {Record<string, () => Promise<void>>} steps @returns {Promise<void>}
 */
export async function runSteps(steps) {
  const total = stopwatch();
  const results = [];
  for (const [name, step] of Object.entries(steps)) {
    console.log(`\n== ${name}`);
    const elapsed = stopwatch();
    const passed = await step().then(
      () => true,
      (error) => void console.error(error.message),
    );
    results.push({ name, passed, time: elapsed() });
  }

  console.log();
  for (const { name, passed, time } of results) {
    console.log(`${passed ? 'ok    ' : 'FAILED'}  ${name.padEnd(24)}${time.padStart(9)}`);
  }
  console.log(total().padStart(41));
  const failed = results.filter(({ passed }) => !passed).map(({ name }) => name);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`);
}
