// Measures a busy server's memory while it takes hard pictures. docs/performance.md gives the method.
import { readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { Client, ok } from '../tests/support/client.ts';
import { byTheClock } from './load/by-the-clock.ts';
import { everyday, hard, smallest } from './load/hard-pictures.ts';
import { startPaper } from './load/paper.ts';

const mostMegabytes = 450;
const warmUpMs = 30_000;
const keptSite = fileURLToPath(new URL('../.cache/bench-floods', import.meta.url));

async function bench({ data }) {
  const pictures = [];
  for (const [name, draw] of Object.entries({ ...everyday, ...hard })) pictures.push([name, await draw()]);
  await mkdir(data, { recursive: true });
  const paper = await startPaper(data, 10_000);
  const stopLoad = await keepBusy(paper);
  try {
    const writer = await paper.signIn('writer');
    await setTimeout(warmUpMs);
    console.log(`| picture | answer | time | server | with its converter | |\n|${' --- |'.repeat(6)}`);
    for (const [name, file] of pictures) {
      await measure(paper, name, async () => {
        const { status, body } = await writer.upload(file);
        if (status !== 200) return { answer: status, isRight: status === 413 && name in hard };
        ok(await writer.page(body.data.display_url.replace(/[^/]+$/, 'card.jpg')));
        return { answer: status, isRight: true };
      });
    }
  } finally {
    await stopLoad();
    await paper.stop();
  }
}

async function measure(paper, name, upload) {
  const peak = { server: 0, both: 0 };
  const sampling = setInterval(() => {
    const server = megabytes(paper.pid, 'VmRSS');
    // The program and its libraries are in memory once, and the server's figure holds them.
    const converters = childrenOf(paper.pid).reduce((sum, pid) => sum + megabytes(pid, 'RssAnon'), 0);
    Object.assign(peak, {
      server: Math.max(peak.server, server),
      both: Math.max(peak.both, server + converters),
    });
  }, 2);
  const began = performance.now();
  const { answer, isRight } = await upload().finally(() => clearInterval(sampling));
  const passes = isRight && peak.both < mostMegabytes;
  const cells = [
    name,
    answer,
    `${((performance.now() - began) / 1000).toFixed(1)} s`,
    ...Object.values(peak).map((size) => `${size.toFixed(0)} MB`),
  ];
  console.log(`| ${[...cells, passes ? 'pass' : 'FAIL'].join(' | ')} |`);
  if (!passes) process.exitCode = 1;
}

/** A crawler, which fills the page cache, sign-ins, each of which hashes in 32 MB, and small uploads. */
async function keepBusy(paper) {
  const [editor, thumbnail] = [await paper.signIn('admin'), await smallest()];
  const visitor = new Client(paper.origin);
  let isBusy = true;
  let crawled = 0;
  const keepUp = async (rate, work) => {
    while (isBusy) await byTheClock(rate, 2, work);
  };
  const load = Promise.all([
    keepUp(100, () => visitor.page(paper.free[crawled++ % paper.free.length].path)),
    keepUp(2, () => paper.signIn('reader')),
    keepUp(0.5, () => editor.upload(thumbnail)),
  ]);
  return () => {
    isBusy = false;
    return load;
  };
}

function childrenOf(pid) {
  return readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
}

function megabytes(pid, figure) {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    return Number(new RegExp(`${figure}:\\s+(\\d+)`).exec(status)?.[1] ?? 0) / 1024;
  } catch {
    // The converter has just ended.
    return 0;
  }
}

await new Command('npm run bench:pictures --')
  .option('--data <folder>', 'where the site is kept between runs', keptSite)
  .action(bench)
  .parseAsync();
