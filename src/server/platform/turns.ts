import { setImmediate as nextTurn } from 'node:timers/promises';

const longestTurnMs = 1;
let turnBeganAt: number | undefined;

/** Called between the steps of work that waits for nothing, so that cached pages are sent meanwhile. */
export async function giveWay(): Promise<void> {
  if (turnBeganAt !== undefined && performance.now() - turnBeganAt > longestTurnMs) await nextTurn();
  if (turnBeganAt !== undefined) return;
  turnBeganAt = performance.now();
  setImmediate(() => (turnBeganAt = undefined));
}

/** Gives a function that does each piece of work once the one before it has ended. */
export function oneAtATime(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let latest: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = latest.then(work);
    latest = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  };
}
