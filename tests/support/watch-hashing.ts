import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';

/** Counts the password hashes that this file's sites work out at once, and holds them while `held` is pending. */
export function watchHashing() {
  const { scrypt } = crypto;

  const hashing = { running: 0, mostAtOnce: 0, held: Promise.resolve() };

  crypto.scrypt = (password, salt, length, options, done) => {
    hashing.mostAtOnce = Math.max(hashing.mostAtOnce, ++hashing.running);
    void Promise.all([promisify(scrypt)(password, salt, length, options), hashing.held]).then(([key]) => {
      hashing.running--;
      done(null, key);
    });
  };
  syncBuiltinESMExports();
  afterAll(() => {
    crypto.scrypt = scrypt;
    syncBuiltinESMExports();
  });
  return hashing;
}
