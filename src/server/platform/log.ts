import { type DestinationStream, type Logger, pino } from 'pino';
import { errorCode, errorMessage } from './operator-error.ts';

export type Log = Logger;

export function createLog(level: string, destination?: DestinationStream): Log {
  return pino({ level, base: { pid: process.pid }, serializers: { err: describeError } }, destination);
}

/** Drivers and SDKs hang rows, headers and keys on their errors, so only these parts are written. */
function describeError(error: unknown): object {
  return {
    message: errorMessage(error),
    code: errorCode(error),
    stack: error instanceof Error ? error.stack : undefined,
  };
}
