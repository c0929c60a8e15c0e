// Measures how far the largest upload, and its download, raise a server's memory. docs/performance.md gives the method.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { limits } from '#contract/limits.ts';
import { startS3 } from '../tests/stand-ins/picture-stores.ts';
import { uploadFile, wav } from '../tests/support/files.ts';
import { startPaper } from './load/paper.ts';

const mostMegabytes = 50;
const sound = wav(limits.fileBytes);
const digestOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

async function bench(folder, store, settings) {
  const paper = await startPaper(folder, 30, settings);
  try {
    const editor = await paper.signIn('editor');
    await editor.page(await uploadFile(editor));
    const url = await measure(paper, `upload to ${store}`, () => uploadFile(editor, sound, 'long.wav'));
    const { bytes } = await measure(paper, `download from ${store}`, () => editor.page(url));
    if (digestOf(bytes) !== digestOf(sound)) throw new Error('The file came back changed.');
  } finally {
    await paper.stop();
  }
}

async function measure({ pid }, name, work) {
  // Linux forgets the process's peak when told so.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  const [before, began] = [peakMegabytes(pid), performance.now()];
  const result = await work();
  const [rise, seconds] = [peakMegabytes(pid) - before, (performance.now() - began) / 1000];
  const verdict = rise < mostMegabytes ? 'pass' : 'FAIL';
  console.log(
    `| ${name} | ${seconds.toFixed(1)} s | ${before.toFixed(0)} MB | ${rise.toFixed(0)} MB | ${verdict} |`,
  );
  if (rise >= mostMegabytes) process.exitCode = 1;
  return result;
}

function peakMegabytes(pid) {
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

const folder = await mkdtemp(join(tmpdir(), 'broadsheet-files-'));
const s3 = await startS3();
try {
  // Filling the demo leaves freed memory behind, in which a rise would hide.
  await (await startPaper(folder, 30)).stop();
  console.log(`| 200 MB | time | before | rise | |\n|${' --- |'.repeat(5)}`);
  await bench(folder, 'disk');
  await bench(folder, 'S3', s3.env);
} finally {
  s3.stop();
  await rm(folder, { recursive: true, force: true });
}
