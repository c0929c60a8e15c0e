import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { promisify } from 'node:util';
import { server } from './server.ts';

const scrypt = promisify(crypto.scrypt);
const keys = new Map();
const hashes = new Map();

// Each key is real, but is worked out only once, since tests sign in thousands of times.
crypto.scrypt = (password, salt, length, options, done) => {
  const name = `${salt} ${password}`;
  if (!keys.has(name)) keys.set(name, scrypt(password, salt, length, options));
  keys.get(name).then((key) => setImmediate(done, null, key), done);
};
syncBuiltinESMExports();

/** Accounts with one password share a salt too. */
export function hashOnce(password) {
  if (!hashes.has(password)) hashes.set(password, server.hashPassword(password));
  return hashes.get(password);
}
