import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const condaPostgres = fileURLToPath(new URL('../../.cache/postgres', import.meta.url));

const extension = process.platform === 'win32' ? '.exe' : '';
const pathFolders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);

/** @param {string[]} names @returns {string | undefined} */
export function findOnPath(...names) {
  return names
    .flatMap((name) => pathFolders.map((folder) => join(folder, name + extension)))
    .find(existsSync);
}

/** @returns {string | undefined} */
export function findChromium() {
  const installed = [
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ];
  return (
    process.env.CHROMIUM_PATH ||
    (findOnPath('chromium-headless-shell', 'chromium', 'google-chrome', 'chromium-browser') ??
      installed.find(existsSync))
  );
}

/** The folder that holds the server's programs. Most packages keep them off the PATH. @returns {string | undefined} */
export function findPostgres() {
  const folders = [
    ...pathFolders,
    ...newestFirst('/usr/lib/postgresql', /^\d/),
    ...newestFirst('/usr', /^pgsql-/),
    ...newestFirst('/opt/homebrew/opt', /^postgresql/),
    ...newestFirst('/usr/local/opt', /^postgresql/),
    ...newestFirst('C:\\Program Files\\PostgreSQL', /^\d/),
    join(condaPostgres, 'bin'),
    join(condaPostgres, 'Library', 'bin'),
  ];
  return folders.find((folder) =>
    ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name + extension))),
  );
}

/** @param {string} parent @param {RegExp} version @returns {string[]} */
function newestFirst(parent, version) {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => version.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(parent, name, 'bin'));
}
