import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

/**
 * Remembers in `file` from which content of `inputs` something was made.
 * @param {string} file @param {string[]} inputs
 * @returns {{ isCurrent: () => boolean, renew: (make: () => Promise<void>) => Promise<void> }}
 */
export function stamp(file, inputs) {
  const path = join(root, file);
  return {
    isCurrent: () => existsSync(path) && readFileSync(path, 'utf8') === fingerprint(inputs),
    async renew(make) {
      // Read first and written last, so that neither an edit meanwhile nor an interruption passes as current.
      const madeFrom = fingerprint(inputs);
      rmSync(path, { force: true });
      await make();
      writeFileSync(path, madeFrom);
    },
  };
}

/** @param {string[]} inputs @returns {string} */
function fingerprint(inputs) {
  const hash = createHash('sha256').update(process.platform + process.arch);
  for (const file of inputs.flatMap(filesAt)) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/** @param {string} path @returns {string[]} */
function filesAt(path) {
  const found = statSync(join(root, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}
