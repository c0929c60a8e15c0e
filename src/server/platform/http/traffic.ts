import type { Clock } from '../clock.ts';
import { watchBriefWork, type BriefWork } from './brief-work.ts';
import { createGate, type Gate } from './gate.ts';

/** Apart, so that a crawl cannot keep a writer from saving, nor a stalled service keep readers out. */
export interface Traffic {
  /** Renders, and calls that read. */
  reads: Gate;
  /** Calls that write. Many may run, since they often wait for another service. */
  writes: Gate;
  /** Calls that take a password. They are slow on purpose, and a whole lecture hall may wait. */
  passwords: Gate;
  /** Queries that come before those gates or pass by them, such as the one for a session. */
  lookUps: BriefWork;
  shortcutPages: number;
}

export function createTraffic(clock: Clock): Traffic {
  return {
    reads: createGate({ running: 4, forOne: 2, waiting: 128 }),
    writes: createGate({ running: 32, forOne: 8, waiting: 128 }),
    passwords: createGate({ running: 4, forOne: 2, waiting: 400 }),
    lookUps: watchBriefWork(clock),
    shortcutPages: 0,
  };
}
