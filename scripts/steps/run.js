import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {import('node:child_process').SpawnOptions} Options */

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a program in the checkout, and rejects if it fails.
 * @param {string} program @param {string[]} args @param {Options} [options] @returns {Promise<void>}
 */
export async function run(program, args, { env, ...options } = {}) {
  const child = spawn(program, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
    ...options,
  });
  const [code, signal] = await once(child, 'exit');
  if (code !== 0) throw new Error(`${[program, ...args].join(' ')} ended with ${signal ?? `code ${code}`}.`);
}

/** @param {string[]} args @param {Options} [options] @returns {Promise<void>} */
export function runNpm(args, options) {
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) return run(process.execPath, [npm, ...args], options);
  return run('npm', args, { shell: process.platform === 'win32', ...options });
}

/**
 * Runs an installed package's command without a shell, which Windows would need for `node_modules/.bin`.
 * @param {string} packageName @param {string[]} args @param {Options} [options] @returns {Promise<void>}
 */
export function runTool(packageName, args, options) {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const command = typeof bin === 'string' ? bin : Object.values(bin)[0];
  return run(process.execPath, [join(folder, command), ...args], options);
}
