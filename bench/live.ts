// What it costs the server when many readers follow one live story. It reads processor time from /proc.
import { readFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { brotliDecompressSync } from 'node:zlib';
import { ok } from '../tests/support/client.ts';
import { byTheClock } from './load/by-the-clock.ts';
import { startPaper } from './load/paper.ts';

const { values: flags } = parseArgs({
  options: {
    data: { type: 'string', default: '.cache/bench-live' },
    readers: { type: 'string', default: '10000' },
    seconds: { type: 'string', default: '24' },
    only: { type: 'string', default: '' },
  },
});
const readerCount = Number(flags.readers);
const seconds = Number(flags.seconds);
const pauseSeconds = 12;
const updateSeconds = 5;
const mostCores = 0.5;
const paragraph = `<p>${'The harbour master says that the wind is easing. '.repeat(12)}</p>`;

/** The two ways to follow: as a story's page does, and as a program does. */
const asPage = {
  path: (id, place = 0) => `/liveChanges/${id}?&since=${place}`,
  read: (html) => ({ place: /data-change="(\d+)"/.exec(html)[1], count: html.split('<article').length - 1 }),
};
const asProgram = {
  path: (id, place = '') => `/api/approvedArticles/${id}/updates?after=${place}`,
  read(json, place) {
    const updates = JSON.parse(json);
    // Without `after`, the newest comes first.
    return { place: updates.at(place ? -1 : 0)?._id ?? place, count: updates.length };
  },
};
const rows = [
  { name: 'visitors', access: 'public', way: asPage },
  { name: 'pass holders', access: 'premium', way: asPage, role: 'subscriber' },
  { name: 'programs', access: 'public', way: asProgram },
];

const paper = await startPaper(flags.data, 100);
const reporter = await paper.signIn('reporter');
const results = {};
for (const row of rows.filter(({ name }) => name.includes(flags.only))) results[row.name] = await follow(row);
console.table(results);
await paper.stop();

async function follow({ access, way, role }) {
  const [publisherName] = ok(await reporter.get('/publisherNames'));
  const story = { articleTitle: 'Gale: live', articleBody: paragraph, publisherName, access };
  const id = ok(await reporter.post('/articles', { ...story, isLiveBlog: true, publish: true })).insertedId;
  const cookies = role ? [...(await paper.signIn(role)).cookies] : [];
  const headers = {
    'accept-encoding': 'br',
    ...(role && { cookie: cookies.map((pair) => pair.join('=')).join('; ') }),
  };
  // Each has a connection of their own, which they open with their first question.
  const readers = Array.from({ length: readerCount }, () => ({
    agent: new Agent({ keepAlive: true }),
    seen: 0,
  }));
  let posted = 0;

  async function post() {
    for (let at = 0; at < seconds; at += updateSeconds) {
      const pause = setTimeout(updateSeconds * 1000);
      ok(await reporter.post(`/approvedArticles/${id}/updates`, { body: paragraph }));
      posted++;
      await pause;
    }
  }

  async function ask(turn) {
    const reader = readers[turn % readerCount];
    const owed = posted;
    const text = await fetchText(way.path(id, reader.place), { agent: reader.agent, headers });
    const { place, count } = way.read(text, reader.place);
    Object.assign(reader, { place, seen: reader.seen + count });
    if (reader.seen < owed || reader.seen > posted + 1)
      throw new Error(`A reader has ${reader.seen} of ${owed} updates.`);
  }

  const before = { processor: processorSeconds(), clock: performance.now() };
  const [load] = await Promise.all([byTheClock(readerCount / pauseSeconds, seconds, ask), post()]);
  const cores = (processorSeconds() - before.processor) / ((performance.now() - before.clock) / 1000);
  const megabytes = paper.megabytes();
  for (const { agent } of readers) agent.destroy();
  if (load.errors.length > 0) console.error(load.errors[0]);
  if (load.errors.length > 0 || cores >= mostCores) process.exitCode = 1;
  return {
    requests: Math.round(load.rate * seconds),
    cores: cores.toFixed(2),
    'p50 ms': load.p50.toFixed(1),
    'p99 ms': load.p99.toFixed(1),
    errors: load.errors.length,
    megabytes,
  };
}

async function fetchText(path, options) {
  const response = await new Promise((resolve, reject) =>
    get(paper.origin + path, options, resolve).on('error', reject),
  );
  const bytes = Buffer.concat(await response.toArray());
  if (response.statusCode !== 200) throw new Error(`${path} was answered with ${response.statusCode}.`);
  return String(response.headers['content-encoding'] ? brotliDecompressSync(bytes) : bytes);
}

/** Of all its threads, in the program and in the kernel. */
function processorSeconds() {
  const fields = readFileSync(`/proc/${paper.pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}
