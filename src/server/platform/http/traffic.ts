import type { Clock } from '../clock.ts';
import { createGate, type Gate } from './gate.ts';
import { createOpenGate } from './open-gate.ts';

/** Apart, so that a crawl cannot keep a writer from saving, nor a stalled service keep readers out. */
export interface Traffic {
  /** Renders, and calls that read. */
  reads: Gate;
  /** Calls that write. Many may run, since they often wait for another service. */
  writes: Gate;
  /** Queries that come before those gates or pass by them, such as the one for a session. */
  lookUps: Gate;
  expressPages: number;
}

export function createTraffic(clock: Clock): Traffic {
  return {
    reads: createGate(8, 128),
    writes: createGate(32, 128),
    lookUps: createOpenGate(clock),
    expressPages: 0,
  };
}
