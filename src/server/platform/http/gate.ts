import { Problem } from './problem.ts';

export class Overloaded extends Problem {
  constructor() {
    super(503, 'The server is very busy just now. Please try again in a few seconds.', {
      retryAfterSeconds: 5,
    });
  }
}

export interface Gate {
  /** Does the work in its turn, or refuses it at once when too much is waiting. */
  pass: <Result>(work: () => Result | Promise<Result>) => Promise<Result>;
  load: () => { running: number; waiting: number; refused: number };
}

/** Work starts one piece for each turn of the event loop, so cached pages are sent between any two. */
export function createGate(mostRunning: number, mostWaiting: number): Gate {
  const waiting: (() => void)[] = [];
  let running = 0;
  let refused = 0;
  let isOpening = false;

  function letNextIn(): void {
    if (isOpening || running >= mostRunning || waiting.length === 0) return;
    isOpening = true;
    setImmediate(() => {
      isOpening = false;
      running++;
      waiting.shift()?.();
      letNextIn();
    });
  }

  return {
    async pass(work) {
      if (waiting.length >= mostWaiting) {
        refused++;
        throw new Overloaded();
      }
      await new Promise<void>((enter) => {
        waiting.push(enter);
        letNextIn();
      });
      try {
        return await work();
      } finally {
        running--;
        letNextIn();
      }
    },
    load: () => ({ running, waiting: waiting.length, refused }),
  };
}
