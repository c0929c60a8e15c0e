// Times what must stay quick while one client floods the server. docs/performance.md gives the method.
import { mkdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { demoAccounts, demoPassword } from '#demo/accounts.ts';
import { Client, ok } from '../tests/support/client.ts';
import { byTheClock } from './load/by-the-clock.ts';
import { campusCase, from } from './load/campus.ts';
import { isFrontPage, startPaper } from './load/paper.ts';

const articles = 10_000;
const seconds = 10;
const probesPerSecond = 4;
const mostSlowdown = 3;
const alwaysQuickMs = 250;
const keptSite = fileURLToPath(new URL('../.cache/bench-floods', import.meta.url));

const oneClient = from('198.51.100.1');

async function bench({ data, only }) {
  await mkdir(data, { recursive: true });
  const paper = await startPaper(data, articles, { RATE_LIMITS: 'on', TRUST_PROXY: 'true' });
  try {
    console.log(`${paper.size.toLocaleString('en')} articles, Node.js ${process.versions.node}\n`);
    await paper.forgetLimits();
    const floods = floodsOf(paper);
    const chosen = floods.filter(({ name }) => name.includes(only));
    if (chosen.length > 0) await measure(paper, await probesOf(paper), chosen, floods[0]);
    await paper.forgetLimits();
    if ('campus'.includes(only)) reportCampus(await campusCase(paper));
  } finally {
    await paper.stop();
  }
}

async function measure(paper, probes, floods, warmUp) {
  const timeProbes = (duration) =>
    Promise.all(Object.values(probes).map((probe) => byTheClock(probesPerSecond, duration, probe)));
  await Promise.all([timeProbes(3), warmUp.run(3)]);
  const idle = await timeProbes(seconds);
  const targets = idle.map(({ p95 }) => Math.max(mostSlowdown * p95, alwaysQuickMs));
  const notes = [];

  console.log(
    `| beside | request | idle p95 | p95 | target | 503s | other failures | |\n|${' --- |'.repeat(8)}`,
  );
  for (const { name, run } of floods) {
    await paper.forgetLimits();
    const [flood, timed] = await Promise.all([run(seconds), timeProbes(seconds)]);
    for (const [index, probe] of Object.keys(probes).entries()) {
      const { p95, errors } = timed[index];
      const passes = errors.length === 0 && p95 <= targets[index];
      const times = [idle[index].p95, p95, targets[index]].map((ms) => `${ms.toFixed(0)} ms`);
      const refused = errors.filter(({ message }) => message.includes('got 503')).length;
      printRow([name, probe, ...times, refused, errors.length - refused], passes);
      if (errors.length > 0) notes.push(`${probe}, beside ${name}: ${errors[0].message.slice(0, 100)}`);
    }
    notes.push(`${name}: ${tally(flood)}; the server then held ${paper.megabytes()} MB.`);
  }
  console.log(`\n${notes.join('\n')}`);
}

function reportCampus(rows) {
  console.log(`\n| campus | let through | target | |\n|${' --- |'.repeat(4)}`);
  for (const [name, count, target] of rows) printRow([name, count, target], count === target);
}

function printRow(cells, passes) {
  console.log(`| ${[...cells, passes ? 'pass' : 'FAIL'].join(' | ')} |`);
  if (!passes) process.exitCode = 1;
}

function tally({ results, errors }) {
  const statuses = [...new Set(results)].sort();
  const counts = statuses.map(
    (status) => `${results.filter((other) => other === status).length} × ${status}`,
  );
  return [...counts, ...(errors.length > 0 ? [`${errors.length} unanswered`] : [])].join(', ');
}

/** Each comes from the flood's own address, as on a campus, and checks its answer. */
async function probesOf(paper) {
  const visitor = new Client(paper.origin);
  const [editor, payer] = [await paper.signIn('admin'), await paper.signIn('reader')];
  const [picture] = /\/pictures\/[^"\s]+\.webp/.exec(ok(await visitor.page('/')));
  const page = (client, path, isRight) => async () => {
    if (!isRight(ok(await client.page(path, oneClient)))) throw new Error('It is the wrong page.');
  };
  const { id } = paper.free[0];
  return {
    'the queue': page(editor, '/dashboard/queue', (html) => /<title>[^<]*Queue/i.test(html)),
    '/payment': page(payer, '/payment', (html) => html.includes('<title>Payment')),
    'a picture': page(visitor, picture, (bytes) => bytes.includes('WEBP')),
    'the front page': page(visitor, '/', isFrontPage),
    // Each takes the front page out of the cache, which would otherwise answer every request for it.
    "an editor's write": async () => ok(await editor.put(`/featuredArticles/${id}`, undefined, oneClient)),
  };
}

function floodsOf(paper) {
  const stranger = () => new Client(paper.origin);
  let crawled = 0;
  const crawl = (rate, headersOf) => (duration) =>
    byTheClock(rate, duration, async (turn) => {
      const { path } = paper.free[crawled++ % paper.free.length];
      return (await stranger().page(path, headersOf(turn))).status;
    });
  const signIn = async (email, password, headers) =>
    (await stranger().post('/auth/sign-in/email', { email, password }, headers)).status;
  const guess = (rate, headersOf) => (duration) =>
    byTheClock(rate, duration, (turn) => signIn(`reader${turn}@example.org`, 'Wrong-pass1', headersOf(turn)));
  const manyClients = (turn) => from(`203.0.113.${turn % 250}`);

  return [
    { name: 'a crawler, 100 a second', run: crawl(100, () => oneClient) },
    { name: 'a crawler, 300 a second', run: crawl(300, () => oneClient) },
    { name: 'the same from 250 addresses', run: crawl(300, manyClients) },
    {
      name: '100 sign-ins in 2 s',
      run: () => byTheClock(50, 2, () => signIn(demoAccounts.subscriber.email, demoPassword, oneClient)),
    },
    { name: '100 wrong passwords a second', run: guess(100, () => oneClient) },
  ];
}

await new Command('npm run bench:floods --')
  .option('--data <folder>', 'where the site is kept between runs', keptSite)
  .option('--only <words>', 'runs the floods whose name holds the words, or the campus', '')
  .action(bench)
  .parseAsync();
