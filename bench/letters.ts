// Sends editions through mail servers on loopback, and counts what arrived. See docs/performance.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { lettersInFlight } from '#server/features/audience/delivery/connections.ts';
import { rations, startStrictSmtp } from '../tests/stand-ins/strict-smtp.ts';
import { Client, ok } from '../tests/support/client.ts';
import { freePort } from '../tests/support/free-port.ts';
import { startNewsroom } from '../tests/support/newsroom.ts';
import { fillList } from '../tests/support/subscribers.ts';

const { values: flags } = parseArgs({
  options: {
    letters: { type: 'string', default: '50000' },
    seconds: { type: 'string', default: '120' },
    only: { type: 'string' },
  },
});

const limits = {
  '2 in any second, 454': { perSecond: 2, ration: rations.slidingWindow(2, 1000) },
  'one each half second, 451': {
    perSecond: 2,
    ration: rations.bucket(2, 1000, 1),
    throttle: ['recipient', 451, 'Try again later'],
  },
  '14 a second, 421 and hangs up': {
    perSecond: 14,
    ration: rations.bucket(14, 1000, 14),
    throttle: ['sender', 421, 'Too many messages'],
  },
  '30 in each second, 454': { perSecond: 30, ration: rations.fixedWindow(30, 1000) },
  '3 connections, 0.5 s a letter': { perSecond: 6, maxClients: 3, thinksMs: 500 },
  'none, with MAIL_RATE=600': { perSecond: 10, env: { MAIL_RATE: '600' }, isCap: true },
};

async function until(isReached) {
  while (!(await isReached())) await setTimeout(50);
}

/** A paper with readers, and a draft of 300 words and eight stories. */
async function prepare(env, count) {
  const site = await startNewsroom({ env });
  const articleIds = [];
  for (let made = 0; made < 8; made++)
    articleIds.push(await site.publish({ articleDescription: 'The harbour reopened. '.repeat(200) }));
  const readers = await fillList(site, count);
  const body = `<p>${'Good morning, and here is the news of the town. '.repeat(10)}</p>`.repeat(3);
  const id = ok(
    await site.admin.post('/editions', { subject: 'The morning letter', body, articleIds }),
  ).insertedId;
  await site.catchUp();
  return { site, readers, path: `/editions/${id}` };
}

async function timeReset(smtp, visitor, email) {
  const askedAt = performance.now();
  ok(await visitor.post('/auth/request-password-reset', { email }));
  const arrival = () => smtp.arrivals.findLast(({ to, at }) => to === email && at > askedAt);
  await until(() => arrival() || performance.now() - askedAt > 30_000);
  return Math.round((arrival()?.at ?? Infinity) - askedAt);
}

function tally({ arrivals }, readers) {
  const wanted = new Set(readers);
  const letters = arrivals.filter(({ to }) => wanted.has(to));
  const reached = new Set(letters.map(({ to }) => to)).size;
  return { letters, missed: readers.length - reached, repeated: letters.length - reached };
}

async function serve(site, env) {
  const PORT = String(await freePort());
  const given = Object.entries({ ...site.environment, ...env, PORT }).filter(([, value]) => value);
  const child = spawn(process.execPath, ['bin/broadsheet.js', 'serve'], {
    env: Object.fromEntries(given),
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  process.once('exit', () => child.kill('SIGKILL'));
  const ended = once(child, 'exit');
  const url = `http://127.0.0.1:${PORT}`;
  await until(() => {
    if (child.exitCode !== null) throw new Error('A server did not start');
    return fetch(`${url}/api/site`).catch(() => undefined);
  });
  return { url, kill: () => child.kill('SIGKILL') && ended };
}

/** Two real servers, of which the one that is sending is killed halfway. */
async function unthrottled() {
  const smtp = await startStrictSmtp();
  const { site, readers, path } = await prepare(smtp.env, Number(flags.letters));
  await site.app.stop();
  const servers = {
    first: await serve(site, smtp.envOf('first')),
    second: await serve(site, smtp.envOf('second')),
  };
  const admin = Object.assign(site.admin, { origin: servers.first.url });
  const start = performance.now();
  ok(await admin.post(`${path}/send`));

  await until(() => smtp.arrivals.length > readers.length / 4);
  const resetMs = await timeReset(smtp, new Client(servers.first.url), admin.email);
  await until(() => smtp.arrivals.length > readers.length / 2);
  const sender = smtp.arrivals.findLast(({ to }) => to !== admin.email).user;
  await servers[sender].kill();
  const killedAt = performance.now();
  const other = sender === 'first' ? 'second' : 'first';
  admin.origin = servers[other].url;
  while (ok(await admin.get(path)).status === 'sending') await setTimeout(1000);

  const { letters, missed, repeated } = tally(smtp, readers);
  const seconds = (letters.at(-1).at - start) / 1000;
  const takeoverSeconds = (letters.find(({ user }) => user === other).at - killedAt) / 1000;
  const perSecond = Math.round(readers.length / (seconds - takeoverSeconds));
  console.table({
    letters: readers.length,
    kilobytesEach: Math.round(letters[0].bytes / 1000),
    seconds: Math.round(seconds),
    takeoverSeconds: Math.round(takeoverSeconds),
    perSecond,
    perSecondWithTakeover: Math.round(readers.length / seconds),
    missed,
    repeated,
    resetMs,
  });
  await Promise.all([servers[other].kill(), smtp.stop()]);
  await rm(site.folder, { recursive: true });
  return perSecond >= 100 && missed === 0 && repeated <= lettersInFlight && resetMs <= 5000;
}

async function throttled({ perSecond, env, isCap, ...limit }) {
  const smtp = await startStrictSmtp(limit);
  const { site, readers, path } = await prepare({ ...smtp.env, ...env }, perSecond * Number(flags.seconds));
  return async () => {
    ok(await site.admin.post(`${path}/send`));
    await until(() => smtp.arrivals.length > readers.length / 2);
    const resetMs = await timeReset(smtp, site.visitor(), site.admin.email);
    while (ok(await site.admin.get(path)).status === 'sending') await setTimeout(1000);
    const { letters, missed, repeated } = tally(smtp, readers);
    const seconds = (letters.at(-1).at - letters[0].at) / 1000;
    // The reset takes one of the places that the server allows.
    const percent = Math.round((100 * (letters.length - (isCap ? 1 : 0))) / seconds / perSecond);
    await site.stop();
    await smtp.stop();
    const isMet = percent >= 90 && !(isCap && percent > 101) && missed + repeated === 0 && resetMs <= 5000;
    return { letters: letters.length, percent, throttles: smtp.throttled, missed, repeated, resetMs, isMet };
  };
}

async function allThrottled() {
  const runs = [];
  const chosen = Object.entries(limits).filter(([name]) => `throttled ${name}`.includes(flags.only ?? ''));
  for (const [name, limit] of chosen) runs.push([name, await throttled(limit)]);
  const results = await Promise.all(runs.map(async ([name, run]) => [name, await run()]));
  console.table(Object.fromEntries(results));
  return results.every(([, { isMet }]) => isMet);
}

const verdicts = [
  (flags.only ?? 'unthrottled') !== 'unthrottled' || (await unthrottled()),
  flags.only === 'unthrottled' || (await allThrottled()),
];
process.exitCode = verdicts.every(Boolean) ? 0 : 1;
