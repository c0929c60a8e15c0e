import { chromium } from '@playwright/test';
import { findChromium } from './find-programs.js';
import { provideChromium } from './provide-programs.js';

export const loopbackOnly = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

/**
 * A browser for benchmarks and screenshots: it reaches only loopback, and is otherwise as a reader's is.
 * @param {string[]} [args] @returns {Promise<import('@playwright/test').Browser>}
 */
export async function launchChromium(args = []) {
  await provideChromium();
  return chromium.launch({ executablePath: findChromium(), args: [...loopbackOnly, ...args] });
}
