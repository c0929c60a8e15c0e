import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { openSource } from '#server/features/operations/import/open-source.ts';
import { readText } from '#server/features/operations/import/read-text.ts';
import { importLimits } from '#server/features/operations/import/source-limits.ts';
import { fileOf, folderOf, statingSize, zipOf, zipWithPath } from '../support/import-files.ts';

async function textsIn(path, limits) {
  const source = await openSource(path, { ...importLimits, ...limits });
  try {
    const texts = {};
    for (const file of source.files) texts[file.path] = await text(readText(file));
    return texts;
  } finally {
    await source.close();
  }
}

const files = { 'a.csv': 'one', 'posts/b.html': 'two' };
const gigabyte = 1024 ** 3;

test('a folder and a zip of it hold the same files, without what the system left there', async () => {
  const cluttered = { ...files, '__MACOSX/._a.csv': 'x', 'posts/.DS_Store': 'x', '~$a.csv': 'x' };
  expect(await textsIn(folderOf(cluttered))).toEqual(files);
  expect(await textsIn(fileOf(await zipOf(cluttered), 'misnamed.csv'))).toEqual(files);
});

test('a gzip is known by its bytes, and so is a file that is only named like an archive', async () => {
  expect(await textsIn(fileOf(gzipSync('one'), 'a.csv.gz'))).toEqual({ 'a.csv': 'one' });
  expect(await textsIn(fileOf('one', 'a.zip'))).toEqual({ 'a.zip': 'one' });
});

test('no symbolic link is followed', async () => {
  const [folder, elsewhere] = [folderOf(files), folderOf({ secret: 'x' })];
  symlinkSync(elsewhere, join(folder, 'linked'));
  symlinkSync(join(elsewhere, 'secret'), join(folder, 'linked.csv'));
  expect(await textsIn(folder)).toEqual(files);
  expect(await textsIn(fileOf(await zipOf({ link: elsewhere }, { mode: 0o120777 })))).toEqual({});
});

test.each(['../outside.csv', 'a/../../outside.csv', '/outside.csv', 'C:/outside.csv', '..\\outside.csv'])(
  'a zip with the path %s is refused',
  async (path) => {
    await expect(openSource(fileOf(await zipWithPath(path)))).rejects.toThrow('a path outside its folder');
  },
);

test('what is past a limit is refused with that limit', async () => {
  const large = fileOf('x');
  truncateSync(large, 2 * gigabyte + 1);
  await expect(openSource(large)).rejects.toThrow('holds more than the limit of 2 GB');
  expect((await openSource(large, { ...importLimits, fileBytes: 3 * gigabyte })).files).toHaveLength(1);

  const zip = await zipOf({ a: '1', b: '2', c: '3' });
  await expect(openSource(fileOf(statingSize(zip, 3 * gigabyte)))).rejects.toThrow('limit of 2 GB');
  await expect(openSource(fileOf(statingSize(zip, 2 * gigabyte)))).rejects.toThrow('limit of 4 GB');
  await expect(textsIn(fileOf(zip), { entries: 2 })).rejects.toThrow('limit of 2 files');
  await expect(textsIn(fileOf(gzipSync('x'.repeat(5000))), { fileBytes: 1000 })).rejects.toThrow(
    'unpacks to more than the limit of 1,000 bytes',
  );
});

test('a zip that understates a size is stopped at that size', async () => {
  const zip = statingSize(await zipOf({ 'a.csv': 'x'.repeat(1_000_000) }), 10);
  await expect(textsIn(fileOf(zip))).rejects.toThrow('a.csv in export unpacks to more than its stated size');
});

test('an archive that cannot be read says why', async () => {
  const zip = await zipOf(files, { compress: false });
  const altered = Buffer.from(zip.toString('latin1').replace('two', 'twa'), 'latin1');
  await expect(textsIn(fileOf(zip.subarray(0, -30)))).rejects.toThrow('is cut short');
  await expect(textsIn(fileOf(gzipSync('one').subarray(0, -9)))).rejects.toThrow('is cut short');
  await expect(textsIn(fileOf(altered))).rejects.toThrow('is damaged (wrong checksum)');
  await expect(textsIn(fileOf(gzipSync(`${'\0'.repeat(257)}ustar`)))).rejects.toThrow('is a tar archive');
  await expect(textsIn(fileOf(''))).rejects.toThrow('is empty');
  await expect(textsIn(join(folderOf({}), 'absent'))).rejects.toThrow('There is no file or folder');
});

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['windows-1252', false],
])('%s is read (mark: %s), wherever the first accent falls', async (encoding, addBOM) => {
  for (const words of ['“Café” – 5 €', 'José', `${'x'.repeat(65_535)}é.`]) {
    expect(await textsIn(fileOf(iconv.encode(words, encoding, { addBOM })))).toEqual({ export: words });
  }
});
