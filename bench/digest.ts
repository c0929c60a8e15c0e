// Sends a digest to 10,000 readers from a real server, kills that midway, and counts what arrived.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { lettersInFlight } from '#server/features/audience/digest/send-digest.ts';
import { addConfirmedSubscriber } from '#server/features/audience/digest/subscribers.ts';
import { openPlatform } from '#server/open-platform.ts';
import { hour } from '#server/platform/clock.ts';
import { startSmtp } from '../tests/stand-ins/smtp.ts';
import { ok } from '../tests/support/client.ts';
import { startNewsroom } from '../tests/support/newsroom.ts';

const readers = Array.from(
  { length: Number(process.argv[2] ?? 10_000) },
  (_, index) => `r${index}@example.com`,
);
const smtp = await startSmtp();
const arrivals = new Map();
smtp.refusedAddresses.set(readers[7], [550, 'No such user']);
smtp.beforeAnswer = ({ recipients: [to] }) => {
  arrivals.set(to, (arrivals.get(to) ?? 0) + 1);
  smtp.letters.length = smtp.offered.length = 0;
};

// Everything is set up two hours ago, for an edition that is due in this hour.
const site = await startNewsroom({ env: smtp.env });
site.clock.advance(-2 * hour);
ok(
  await site.admin.put('/digest/schedule', { isOn: true, hour: new Date().getUTCHours(), weekday: 'Monday' }),
);
for (let made = 0; made < 8; made++)
  await site.publish({ articleDescription: 'The harbour reopened. '.repeat(200) });
await site.app.stop();
const { db } = await openPlatform(site.platform.settings, site.clock, site.platform.log);
await db.transaction().execute(async (tx) => {
  for (const email of readers)
    await addConfirmedSubscriber(tx, { email, frequency: 'daily' }, site.clock.now());
});

/** Stands for the five minutes after which a dead server's leases run out. */
async function endLeases() {
  const now = new Date().toISOString();
  await db.updateTable('jobs').set({ runAt: now }).where('id', '=', 'send-digest').execute();
  await db.updateTable('digestDeliveries').set({ dueAt: now }).where('dueAt', '>', now).execute();
}

async function serveUntil(isReached) {
  await endLeases();
  const env = Object.fromEntries(Object.entries(site.environment).filter(([, value]) => value));
  const server = spawn(process.execPath, ['bin/broadsheet.js', 'serve'], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const ended = once(server, 'exit');
  while (server.exitCode === null && !(await isReached())) await setTimeout(20);
  server.kill('SIGKILL');
  await ended;
}

const start = performance.now();
await serveUntil(() => arrivals.size >= readers.length / 2);
const killedAfter = arrivals.size;
let resetMs;
await serveUntil(async () => {
  if (!resetMs && arrivals.size > readers.length * 0.6) {
    const askedAt = performance.now();
    ok(await site.visitor().post('/auth/request-password-reset', { email: site.admin.email }));
    while (!arrivals.delete(site.admin.email)) await setTimeout(5);
    resetMs = Math.round(performance.now() - askedAt);
  }
  return !(await db.selectFrom('digestDeliveries').select('attempts').limit(1).executeTakeFirst());
});

const seconds = Math.round((performance.now() - start) / 1000);
const { sent, refused } = await db.selectFrom('digestEditions').selectAll().executeTakeFirstOrThrow();
const missed = readers.filter((email) => !arrivals.has(email)).length - refused;
const repeated = [...arrivals.values()].filter((count) => count > 1).length;
console.table({ readers: readers.length, killedAfter, sent, refused, missed, repeated, seconds, resetMs });
process.exitCode = missed === 0 && refused === 1 && repeated <= lettersInFlight ? 0 : 1;
await Promise.all([db.destroy(), smtp.stop()]);
await rm(site.folder, { recursive: true });
