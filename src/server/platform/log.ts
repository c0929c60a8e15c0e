import { type DestinationStream, type Logger, pino } from 'pino';
import { errorCode, errorMessage } from './operator-error.ts';

export type Log = Logger;

export function createLog(level: string, destination = standardOutput()): Log {
  return pino({ level, base: { pid: process.pid }, serializers: { err: describeError } }, destination);
}

/** On a full disk lines are dropped. Pino's own stream would end the process, and then hang in its exit. */
function standardOutput(): DestinationStream {
  return process.stdout.off('error', dropLine).on('error', dropLine);
}

function dropLine(): void {
  // There is nowhere left to say so.
}

/** Drivers and SDKs hang rows, headers and keys on their errors, so only these parts are written. */
function describeError(error: unknown): object {
  return {
    message: errorMessage(error),
    code: errorCode(error),
    stack: error instanceof Error ? error.stack : undefined,
  };
}
