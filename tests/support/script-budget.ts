import { readFile } from 'node:fs/promises';
import { brotliCompressSync } from 'node:zlib';

const client = new URL('../../dist/web/client', import.meta.url);

export const budgets = { opened: 10_000, everyIsland: 90_000 };

export async function brotliBytesOf(page, paths) {
  const files = await Promise.all([...paths].map((path) => readFile(new URL(`${client}${path}.br`))));
  const inline = await page.locator('script:not([src], [type="application/ld+json"])').allTextContents();
  return Buffer.concat([...files, brotliCompressSync(inline.join(''))]).length;
}
