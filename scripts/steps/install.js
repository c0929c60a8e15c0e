import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withProgress } from './progress.js';
import { root, runNpm } from './run.js';
import { stamp } from './stamp.js';

const packages = stamp('node_modules/.broadsheet-stamp', ['package-lock.json']);
const quiet = ['--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=error'];

/** @returns {Promise<void>} */
export async function installIfNeeded() {
  await providePackages();
  await provideSqlite();
}

/** @returns {Promise<void>} */
export async function providePackages() {
  if (!packages.isCurrent() || !hasBuildTools()) await packages.renew(installPackages);
}

/** @returns {Promise<void>} */
export async function provideSqlite() {
  if (!sqliteLoads()) await setUpSqlite();
}

/** @returns {boolean} */
export function hasBuildTools() {
  return existsSync(join(root, 'node_modules', '@react-router', 'dev'));
}

/** Asked of another process, since an addon for another Node.js can crash the one that loads it. @returns {boolean} */
export function sqliteLoads() {
  const probe = "new (require('better-sqlite3'))(':memory:')";
  return spawnSync(process.execPath, ['-e', probe], { cwd: root }).status === 0;
}

/** Not `npm ci`, which would throw a compiled SQLite away. @returns {Promise<void>} */
function installPackages() {
  return withProgress('Installing packages', () =>
    runNpm(['install', '--include=dev', '--no-save', '--ignore-scripts', ...quiet]),
  );
}

/** @returns {Promise<void>} */
function setUpSqlite() {
  return withProgress('Setting up SQLite (about two minutes if it has to be compiled, once)', async () => {
    await runNpm(['rebuild', 'better-sqlite3', ...quiet], { env: { JOBS: 'max' } }).catch(() => undefined);
    if (sqliteLoads()) return;
    throw new Error(
      "SQLite could not be downloaded or compiled; install Python 3, make and a C++ compiler, and check that npm's ignore-scripts is off.",
    );
  });
}
