import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { ZipFile } from 'yazl';
import { openSource } from '#server/features/operations/import/open-source.ts';

/** A folder with these files, removed after the test. */
export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'broadsheet-files-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function fileOf(content, name = 'export') {
  return join(folderOf({ [name]: content }), name);
}

export function zipOf(files, options) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), path, options);
  zip.end();
  return buffer(zip.outputStream);
}

/** The same zip, whose directory states `size` for each file. */
export function statingSize(zip, size) {
  const forged = Buffer.from(zip);
  for (let at = forged.indexOf('PK\x01\x02'); at >= 0; at = forged.indexOf('PK\x01\x02', at + 46)) {
    forged.writeUInt32LE(size, at + 24);
  }
  return forged;
}

/** A zip with one file at a path that no well-behaved library would write. */
export async function zipWithPath(path) {
  const standIn = 'z'.repeat(path.length);
  const zip = await zipOf({ [standIn]: 'email\n' });
  return Buffer.from(zip.toString('latin1').replaceAll(standIn, path), 'latin1');
}

export async function itemsIn(path, format, options) {
  const source = await openSource(path);
  try {
    const recognised = await format.recognise(source.files);
    const items = [];
    for await (const item of format.read(recognised, { timeZone: 'UTC', ...options }, source.files))
      items.push(item);
    return items;
  } finally {
    await source.close();
  }
}

export function ghostExport(posts, tables) {
  const rows = posts.map((post, index) => ({
    id: `p${index}`,
    uuid: `uuid-${index}`,
    title: `Sample ${index}`,
    slug: `sample-${index}`,
    html: '<p>Sample text.</p>',
    type: 'post',
    status: 'published',
    visibility: 'public',
    published_at: '2024-03-14 09:30:00',
    ...post,
  }));
  return JSON.stringify({
    db: [{ meta: { exported_on: 1, version: '6.0.0' }, data: { posts: rows, ...tables } }],
  });
}
