import { existsSync } from 'node:fs';
import { withProgress } from '../steps/progress.js';
import { run, runTool } from '../steps/run.js';
import { condaPostgres, findChromium, findOnPath, findPostgres } from './find-programs.js';

/** @returns {Promise<void>} */
export function provideChromium() {
  return provide(
    async () =>
      Boolean(findChromium()) || existsSync((await import('@playwright/test')).chromium.executablePath()),
    [
      () => installFromDebian('chromium-headless-shell'),
      () => installFromDebian('chromium'),
      installPlaywrightChromium,
    ],
    'The browser tests need Chromium; install it or Google Chrome, or name its program in CHROMIUM_PATH.',
  );
}

/** @returns {Promise<void>} */
export function providePostgres() {
  return provide(
    () => Boolean(process.env.TEST_POSTGRES_URL || findPostgres()),
    [() => installFromDebian('postgresql'), installCondaPostgres],
    'The API tests need PostgreSQL; install its server or micromamba, or name a throw-away server in TEST_POSTGRES_URL.',
  );
}

/**
 * @param {() => boolean | Promise<boolean>} isThere @param {(() => Promise<void>)[]} ways @param {string} advice
 * @returns {Promise<void>}
 */
async function provide(isThere, ways, advice) {
  for (const install of ways) {
    if (await isThere()) return;
    await install().catch((error) => console.error(error.message));
  }
  if (!(await isThere())) throw new Error(advice);
}

/** @param {string} name @returns {Promise<void>} */
async function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return;
  await withProgress(`Installing Debian's ${name}`, async () => {
    const unattended = { env: { DEBIAN_FRONTEND: 'noninteractive' } };
    // One unreachable source fails the update, though the others may be enough.
    await run('apt-get', ['update', '-qq'], unattended).catch((error) => console.error(error.message));
    await run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', name], unattended);
  });
}

/** @returns {Promise<void>} */
function installPlaywrightChromium() {
  return withProgress("Installing Playwright's Chromium", () =>
    runTool('@playwright/test', ['install', 'chromium']),
  );
}

/** @returns {Promise<void>} */
async function installCondaPostgres() {
  const conda = findOnPath('micromamba', 'mamba', 'conda');
  if (!conda) return;
  const from = ['--override-channels', '--channel', 'conda-forge'];
  await withProgress("Installing conda-forge's PostgreSQL", () =>
    run(conda, ['create', '--yes', '--quiet', '--prefix', condaPostgres, ...from, 'postgresql']),
  );
}
