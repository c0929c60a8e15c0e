import * as scrypt from 'better-auth/crypto';
import { oneAtATime } from '#server/platform/turns.ts';

/**
 * A hash takes 32 MB, a core and one of the four threads that files and pictures need too, so a process works
 * out one at a time. The gate for passwords keeps this line short.
 */
const inTurn = oneAtATime();

export function hashPassword(password: string): Promise<string> {
  return inTurn(() => scrypt.hashPassword(password));
}

export function verifyPassword(given: { hash: string; password: string }): Promise<boolean> {
  return inTurn(() => scrypt.verifyPassword(given));
}
