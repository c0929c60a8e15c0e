import { createGate, type Gate } from './gate.ts';

/** Apart, so that a crawl cannot keep a writer from saving, nor a stalled service keep readers out. */
export interface Traffic {
  /** Renders, and calls that read. */
  reads: Gate;
  /** Calls that write. Many may run, since they often wait for another service. */
  writes: Gate;
  expressPages: number;
}

export function createTraffic(): Traffic {
  return { reads: createGate(8, 128), writes: createGate(32, 128), expressPages: 0 };
}
