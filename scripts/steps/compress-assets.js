import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, gzip } from 'node:zlib';
import { root } from './run.js';

const assets = join(root, 'dist', 'web', 'client', 'assets');
// Brotli at its best is slow. Assets that did not change reuse the last build's work.
const kept = join(root, '.cache', 'brotli');

/** Writes a `.br` and a `.gz` beside each asset that is text. @returns {Promise<void>} */
export async function compressAssets() {
  const names = (await readdir(assets)).filter((name) => /\.(?:js|css|svg|json)$/.test(name));
  await Promise.all(names.map((name) => compress(join(assets, name), join(kept, name))));

  await rm(kept, { recursive: true, force: true });
  await mkdir(kept, { recursive: true });
  for (const name of names) {
    await copyFile(join(assets, `${name}.br`), join(kept, name));
  }
}

/** @param {string} file @param {string} earlier @returns {Promise<void>} */
async function compress(file, earlier) {
  const bytes = await readFile(file);
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  await writeFile(`${file}.br`, (await reuse(earlier, bytes)) ?? (await promisify(brotliCompress)(bytes)));
}

/** @param {string} earlier @param {Buffer} bytes @returns {Promise<Buffer | undefined>} */
async function reuse(earlier, bytes) {
  try {
    const packed = await readFile(earlier);
    return brotliDecompressSync(packed).equals(bytes) ? packed : undefined;
  } catch {
    return undefined;
  }
}
