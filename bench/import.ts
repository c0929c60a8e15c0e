// Imports a generated WordPress export with the real command, while a real server on the same data is asked for pages.
// `--posts 10000,100000` sets the sizes. DATABASE_URL names an empty PostgreSQL database, for one size.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { freePort } from '../tests/support/free-port.ts';
import { wxrClosing, wxrItem, wxrOpening } from '../tests/support/wordpress-export.ts';

const { values } = parseArgs({ options: { posts: { type: 'string', default: '10000,100000' } } });
const reportUsage = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
/** Of 20,000, the first far more often than the last. */
const word = () => Math.floor(20_000 ** random() + 1296).toString(36);
const words = (count) => Array.from({ length: count }, word).join(' ');

function* exportOf(posts) {
  yield wxrOpening();
  for (let id = 1; id <= posts; id++) {
    const link = `<a href="https://old.example.com/2020/03/post-${Math.ceil(random() * posts)}/">${words(3)}</a>`;
    const picture = `[caption]<img src="https://old.example.com/uploads/${id}.jpg" alt=""> ${words(8)}[/caption]`;
    yield wxrItem({
      id,
      title: words(7),
      content: [picture, ...Array.from({ length: 10 }, () => words(50)), link].join('\n\n'),
      creator: `writer${id % 40}`,
      tags: [`Section ${id % 12}`, `Topic ${id % 200}`],
      post_date_gmt: new Date(Date.UTC(2005, 0, 1, id)).toISOString().slice(0, 19).replace('T', ' '),
    });
  }
  yield wxrClosing;
}

async function measure(posts, folder) {
  const file = join(folder, 'export.xml');
  await pipeline(exportOf(posts), createWriteStream(file));
  const port = String(await freePort());
  const env = { ...process.env, BROADSHEET_DATA: join(folder, 'data'), PORT: port, RATE_LIMITS: 'off' };
  const server = spawn(process.execPath, ['bin/broadsheet.js', 'serve'], { env });
  try {
    for await (const line of server.stdout.iterator({ destroyOnReturn: false }))
      if (line.includes('serving at')) break;
    server.stdout.resume();
    const started = performance.now();
    const command = spawn(
      process.execPath,
      ['--import', reportUsage, 'bin/broadsheet.js', 'import', file, '--json'],
      { env },
    );
    const output = Promise.all([text(command.stdout), text(command.stderr)]);
    const { times, failures } = await keepAsking(`http://127.0.0.1:${port}`, command);
    const [report, progress] = await output;
    if (command.exitCode !== 0 || JSON.parse(report).created.articles !== posts) throw new Error(progress);
    const usage = JSON.parse(progress.trim().split('\n').at(-1));
    const percentile = (share) => Math.round(times[Math.ceil(times.length * share) - 1]);
    return {
      posts,
      'file, MB': Math.round(statSync(file).size / 1e6),
      seconds: Math.round((performance.now() - started) / 100) / 10,
      'processor seconds': Math.round((usage.userCPUTime + usage.systemCPUTime) / 1e5) / 10,
      'peak memory, MB': Math.round(usage.maxRSS / 1024),
      requests: times.length,
      failures,
      'median, ms': percentile(0.5),
      'p99, ms': percentile(0.99),
      'slowest, ms': percentile(1),
    };
  } finally {
    server.kill();
    await once(server, 'exit');
  }
}

/** The front page, a list that no cache holds, and a view, which the server has to write. */
async function keepAsking(origin, command) {
  const times = [];
  let failures = 0;
  async function ask(path, method = 'GET') {
    const started = performance.now();
    const answer = await fetch(origin + path, { method, headers: { 'user-agent': 'Mozilla/5.0' } });
    const body = await answer.text();
    times.push(performance.now() - started);
    if (!answer.ok) failures++;
    return body;
  }
  while (command.exitCode === null && command.signalCode === null) {
    await ask('/');
    const [newest] = JSON.parse(await ask('/api/approvedArticles?limit=6'));
    if (newest) await ask(`/api/approvedArticles/${newest._id}/view`, 'PATCH');
    await pause(250);
  }
  return { times: times.sort((a, b) => a - b), failures };
}

for (const posts of values.posts.split(',').map(Number)) {
  const folder = mkdtempSync(join(tmpdir(), 'broadsheet-import-'));
  try {
    console.log(await measure(posts, folder));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
