import { expect, onTestFinished, test } from 'vitest';
import { queueMail, sendMail } from '#server/features/base/mail/queue-mail.ts';
import { day, hour, minute } from '#server/platform/clock.ts';
import { startSmtp } from '../stand-ins/smtp.ts';
import { ok } from '../support/client.ts';
import { siteForTest } from '../support/fixtures.ts';
import { drawPicture } from '../support/newsroom.ts';

/** A site whose mail server keeps its answer to each message until `answer()`. */
async function withSlowServer(SERVICE_TIMEOUT_MS) {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const site = await siteForTest({ env: { ...smtp.env, SERVICE_TIMEOUT_MS } });
  await site.catchUp();
  smtp.offered.length = smtp.letters.length = 0;
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  smtp.beforeAnswer = () => answered;
  onTestFinished(answer);

  const queue = (to) =>
    queueMail(site.platform.db, { to, subject: 'News', heading: 'News', paragraphs: [] }, site.clock.now());
  // On a busy machine a short limit may run out at an earlier step. A letter under way is leased for longer.
  async function skipToNextTry() {
    const jobs = site.platform.db.selectFrom('jobs').select('runAt').where('kind', '=', sendMail.name);
    const waitMs = Date.parse((await jobs.executeTakeFirst())?.runAt) - site.clock.now();
    if (waitMs > 0 && waitMs < 3 * minute) site.clock.advance(waitMs);
  }
  const untilOffered = (count) =>
    expect.poll(() => skipToNextTry().then(() => smtp.offered.length)).toBe(count);
  return { smtp, site, answer, queue, untilOffered };
}

test('a server that thinks about a message for longer than any other step may take gets it once', async () => {
  const { smtp, site, answer, queue, untilOffered } = await withSlowServer('300');
  await queue('slow@example.com');
  await untilOffered(1);

  // The second letter's failure shows that the ordinary limit has passed for the first.
  site.logLines.length = 0;
  smtp.hang('recipient');
  await queue('stalled@example.com');
  await expect.poll(() => site.logLines.join()).toMatch(/A job failed/);
  smtp.mend();
  answer();
  await site.catchUp();
  site.clock.advance(hour);
  await site.catchUp();

  expect(smtp.offered.filter(({ recipients }) => recipients.includes('slow@example.com'))).toHaveLength(1);
});

test('letters that wait for an answer hold up no other job', async () => {
  const { smtp, site, queue } = await withSlowServer('60000');
  for (let letter = 0; letter < 3; letter++) {
    await queue(`to${letter}@example.com`);
    ok(await site.visitor().post('/auth/request-password-reset', { email: site.admin.email }));
    ok(
      await site.visitor().post('/digest/requests', { email: `d${letter}@example.com`, frequency: 'daily' }),
    );
  }
  await expect.poll(() => smtp.offered.length).toBe(4);

  const { display_url, delete_url } = ok(
    await site.admin.upload(await drawPicture(50, 30).png().toBuffer()),
  ).data;
  ok(await site.admin.fetch('DELETE', delete_url));
  await expect
    .poll(async () => (await site.visitor().page(display_url)).status, { timeout: 10_000 })
    .toBe(404);
});

test.each([
  ['a shutdown does not wait for it', ({ site }) => site.restart()],
  ['the connection breaks', ({ smtp }) => smtp.hangUp()],
])(
  'a letter whose answer never came, since %s, goes again with the same Message-ID',
  async (_name, cutOff) => {
    const slow = await withSlowServer('300');
    const { smtp, site } = slow;
    await slow.queue('slow@example.com');
    await slow.untilOffered(1);
    await cutOff(slow);
    smtp.beforeAnswer = undefined;
    await slow.untilOffered(2);
    await site.catchUp();
    site.clock.advance(day);
    await site.catchUp();

    expect(smtp.offered.map(({ messageId }) => messageId)).toEqual(Array(2).fill(smtp.letters[0].messageId));
  },
);

test('an admin is not told that a test was not sent while the server is still thinking about it', async () => {
  const { smtp, site, answer } = await withSlowServer('1000');
  await site.publish();
  const { status, body } = await site.admin.post('/digest/test', { frequency: 'daily' });
  expect([status, body.detail]).toEqual([
    502,
    expect.stringMatching(/has not answered yet.*may still arrive/),
  ]);
  answer();
  await expect.poll(() => smtp.letters.map(({ subject }) => subject).join()).toContain('[Test]');
});
