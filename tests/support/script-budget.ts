import { readFile } from 'node:fs/promises';
import { brotliCompressSync } from 'node:zlib';
import { expect, visit, wakeIslands } from './browser.ts';

const client = new URL('../../dist/web/client', import.meta.url);

export const budgets = { opened: 10_000, everyIsland: 90_000 };

// All of a page is in view at once.
const viewport = { width: 412, height: 16_000 };
const mostRequests = 12;

/** Opens the path in a page that has loaded nothing yet, and gives the scripts that it fetched. */
export async function expectScriptsInBudget(page, path) {
  const scripts = new Set();
  page.on('request', (request) => {
    if (request.resourceType() === 'script') scripts.add(new URL(request.url()).pathname);
  });

  await page.setViewportSize(viewport);
  await visit(page, path);
  await page.waitForLoadState('networkidle');
  const opened = await brotliBytesOf(page, scripts);
  await wakeIslands(page);
  const everyIsland = await brotliBytesOf(page, scripts);

  console.log(
    `${path}: ${opened} bytes in Brotli, and ${everyIsland} in ${scripts.size} scripts with every island`,
  );
  expect.soft(opened, path).toBeLessThanOrEqual(budgets.opened);
  expect.soft(everyIsland, path).toBeLessThanOrEqual(budgets.everyIsland);
  expect.soft(scripts.size, path).toBeLessThanOrEqual(mostRequests);
  return [...scripts];
}

export async function brotliBytesOf(page, paths) {
  const files = await Promise.all([...paths].map((path) => readFile(new URL(`${client}${path}.br`))));
  const inline = await page.locator('script:not([src], [type="application/ld+json"])').allTextContents();
  return Buffer.concat([...files, brotliCompressSync(inline.join(''))]).length;
}
