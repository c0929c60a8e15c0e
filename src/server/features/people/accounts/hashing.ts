import * as scrypt from 'better-auth/crypto';

let lastHash: Promise<unknown> = Promise.resolve();

/**
 * A hash takes 32 MB, a core and one of the four threads that files and pictures need too, so a process works
 * out one at a time. The gate for passwords keeps this line short.
 */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = lastHash.then(work);
  lastHash = result.catch(() => undefined);
  return result;
}

export function hashPassword(password: string): Promise<string> {
  return inTurn(() => scrypt.hashPassword(password));
}

export function verifyPassword(given: { hash: string; password: string }): Promise<boolean> {
  return inTurn(() => scrypt.verifyPassword(given));
}
