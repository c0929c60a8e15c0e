import { stopwatch } from './progress.js';

/** @typedef {Record<string, () => Promise<void>>} Steps */

/**
 * Runs every step, so that one run shows all that is wrong, and ends with each one's time.
 * Lanes run side by side, and the steps of a lane one after another.
 * @param {Steps} steps @param {Steps[]} [firstLanes] lanes that run before `steps` @returns {Promise<void>}
 */
export async function runSteps(steps, firstLanes = []) {
  const total = stopwatch();
  const results = [...(await Promise.all(firstLanes.map(runLane))).flat(), ...(await runLane(steps))];

  console.log();
  for (const { name, passed, time } of results) {
    console.log(`${passed ? 'ok    ' : 'FAILED'}  ${name.padEnd(24)}${time.padStart(9)}`);
  }
  console.log(total().padStart(41));
  const failed = results.filter(({ passed }) => !passed).map(({ name }) => name);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`);
}

/** @param {Steps} steps @returns {Promise<{ name: string, passed: boolean | void, time: string }[]>} */
async function runLane(steps) {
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
  return results;
}
