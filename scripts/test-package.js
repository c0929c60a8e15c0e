// Installs the package as its users do, outside the checkout, and reads the demo's front page.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { installIfNeeded } from './steps/install.js';
import { runSteps } from './steps/run-steps.js';
import { root, runNpm } from './steps/run.js';
import { script } from './steps/script.js';

await script(async () => {
  await installIfNeeded();
  await runSteps({
    Tarball: () => inEmptyFolder(async (folder) => tryPackage(await pack(folder), folder)),
    'Git URL (last commit)': () =>
      inEmptyFolder((folder) => tryPackage(`git+${pathToFileURL(root).href}`, folder)),
  });
});

/** @param {(folder: string) => Promise<void>} work @returns {Promise<void>} */
async function inEmptyFolder(work) {
  const folder = await mkdtemp(join(tmpdir(), 'broadsheet-package-'));
  await work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

/** @param {string} folder @returns {Promise<string>} */
async function pack(folder) {
  await runNpm(['pack', '--loglevel=warn', '--pack-destination', folder]);
  return join(folder, ...(await readdir(folder)));
}

/** @param {string} source @param {string} folder @returns {Promise<void>} */
async function tryPackage(source, folder) {
  await writeFile(join(folder, 'package.json'), '{}');
  await runNpm(['install', '--no-audit', '--no-fund', source], { cwd: folder, env: { JOBS: 'max' } });

  const command = join(folder, 'node_modules', '.bin', 'broadsheet');
  const demo = spawn(command, ['demo', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
    shell: process.platform === 'win32',
  });
  const ended = once(demo, 'exit');
  try {
    await checkFrontPage(await announcedAddress(demo.stdout));
  } finally {
    demo.kill();
    await ended;
  }
}

/** @param {import('node:stream').Readable} output @returns {Promise<string>} */
async function announcedAddress(output) {
  for await (const line of createInterface(output)) {
    const address = /serving at (\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error('The demo ended before it served.');
}

/** @param {string} site @returns {Promise<void>} */
async function checkFrontPage(site) {
  const html = await (await fetch(site)).text();
  const parts = {
    css: /\/assets\/[\w.-]+\.css/,
    javascript: /\/assets\/[\w.-]+\.js/,
    webp: /\/pictures\/[\w./-]+\.webp/,
  };
  for (const [type, pattern] of Object.entries(parts)) {
    const path = pattern.exec(html)?.[0];
    assert(path, `The front page names no ${type} file.`);
    const answer = await fetch(site + path);
    assert(answer.ok && answer.headers.get('content-type')?.includes(type), `${path} is not served.`);
    console.log(`${path}: ${(await answer.arrayBuffer()).byteLength} bytes`);
  }
}
