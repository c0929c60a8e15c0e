import { createHmac, randomUUID } from 'node:crypto';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { checkDomains } from '#server/features/audience/delivery/check-domains.ts';
import { parseSettings } from '#server/platform/settings.ts';
import { startDns } from '../stand-ins/dns.ts';
import { ok } from '../support/client.ts';
import { expectProblem } from '../support/fixtures.ts';
import { mailedNewsroomForFile } from '../support/mailed-site.ts';
import { password } from '../support/newsroom.ts';
import { fillList } from '../support/subscribers.ts';

const [MAIL_WEBHOOK_SECRET, MAILGUN_SIGNING_KEY] = ['a-long:webhook-secret', 'mailgun-key'];
const site = await mailedNewsroomForFile({ MAIL_WEBHOOK_SECRET, MAILGUN_SIGNING_KEY });
const { admin, smtp } = site;
const basic = (secret) => ({ authorization: `Basic ${btoa(`mail:${secret}`)}` });
const hook = (name, body, headers) => site.visitor().post(`/webhooks/${name}`, body, headers);
const sns = (body, secret = MAIL_WEBHOOK_SECRET) =>
  hook('ses', JSON.stringify(body), { ...basic(secret), 'content-type': 'text/plain; charset=UTF-8' });
const stops = async () => ok(await admin.get('/stoppedAddresses'));
const figures = (id) =>
  site.platform.db.selectFrom('editions').selectAll().where('id', '=', id).executeTakeFirst();

async function sendEdition() {
  smtp.letters.length = 0;
  const id = ok(await admin.post('/editions', { subject: 'News', body: '<p>Good morning.</p>' })).insertedId;
  ok(await admin.post(`/editions/${id}/send`));
  await site.catchUp();
  return id;
}

/** Each makes its service's report of a letter, as `hard`, `soft` or `spam`, and gives a function that posts it. */
const services = {
  SES({ recipients: [to], headers }, kind) {
    const [feedbackId, named] = [
      randomUUID(),
      [{ emailAddress: to.toUpperCase(), diagnosticCode: `550 <${to}>` }],
    ];
    const mail = {
      messageId: randomUUID(),
      headers: headers.map(({ key, value }) => ({ name: key, value })),
    };
    const bounceType = kind === 'hard' ? 'Permanent' : 'Transient';
    const event =
      kind === 'spam'
        ? { eventType: 'Complaint', complaint: { feedbackId, complainedRecipients: named } }
        : { notificationType: 'Bounce', bounce: { feedbackId, bounceType, bouncedRecipients: named } };
    const body = {
      Type: 'Notification',
      MessageId: randomUUID(),
      Message: JSON.stringify({ ...event, mail }),
    };
    return (secret) => sns(body, secret);
  },
  Postmark({ recipients: [Email], headers }, kind) {
    const body = {
      RecordType: kind === 'spam' ? 'SpamComplaint' : 'Bounce',
      Type: { hard: 'HardBounce', soft: 'SoftBounce', spam: 'SpamComplaint' }[kind],
      ID: 42,
      MessageID: randomUUID(),
      Email,
      Details: 'Unknown user',
      Metadata: { Edition: headers.find(({ key }) => key === 'x-pm-metadata-edition').value },
    };
    return (secret = MAIL_WEBHOOK_SECRET) => hook('postmark', body, basic(secret));
  },
  Mailgun({ recipients: [recipient], messageId }, kind) {
    const data = {
      id: randomUUID(),
      event: kind === 'spam' ? 'complained' : 'failed',
      severity: { hard: 'permanent', soft: 'temporary' }[kind],
      recipient,
      message: { headers: { 'message-id': messageId.slice(1, -1) } },
    };
    return (key) => hook('mailgun', { signature: mailgunSignature(key), 'event-data': data });
  },
};

function mailgunSignature(key = MAILGUN_SIGNING_KEY, ageSeconds = 0) {
  const [timestamp, token] = [String(Math.floor(site.clock.now() / 1000) - ageSeconds), randomUUID()];
  return {
    timestamp,
    token,
    signature: createHmac('sha256', key)
      .update(timestamp + token)
      .digest('hex'),
  };
}

beforeEach(async () => {
  await site.catchUp();
  for (const table of ['subscribers', 'stoppedAddresses']) await site.platform.db.deleteFrom(table).execute();
});

test.each(Object.keys(services))(
  'a bounce or complaint from %s stops an address, and a forged or repeated one changes nothing',
  async (service) => {
    const [dead, full, angry] = await fillList(site, 3);
    const id = await sendEdition();
    const reportOf = (email, kind) => services[service](smtp.lettersTo(email)[0], kind);
    const reports = [reportOf(dead, 'hard'), reportOf(full, 'soft'), reportOf(angry, 'spam')];
    for (const report of reports) expect([401, 403]).toContain((await report('a-forged-secret')).status);
    expect(await stops()).toEqual([]);

    (await Promise.all([...reports, ...reports].map((report) => report()))).forEach(ok);
    const stopped = Object.fromEntries((await stops()).map((stop) => [stop.email, stop]));
    expect(Object.keys(stopped).sort()).toEqual([dead, angry]);
    expect(await figures(id)).toMatchObject({ sent: 3, bounced: 1, complained: 1 });
    await sendEdition();
    expect(smtp.letters.flatMap(({ recipients }) => recipients)).toEqual([full]);

    expectProblem(await admin.delete(`/stoppedAddresses/${stopped[angry]._id}`), 409, /spam/);
    ok(await admin.delete(`/stoppedAddresses/${stopped[dead]._id}`));
    ok(await reports[0]());
    await sendEdition();
    expect(smtp.letters.flatMap(({ recipients }) => recipients).sort()).toEqual([dead, full]);
    expect(await figures(id)).toMatchObject({ bounced: 1, complained: 1 });
  },
);

test("Mailgun's signature, which does not cover the event, serves once and for a day", async () => {
  const complaint = (signature, recipient) =>
    hook('mailgun', { signature, 'event-data': { id: randomUUID(), event: 'complained', recipient } });
  const signature = mailgunSignature();
  ok(await hook('mailgun', { signature, 'event-data': { event: 'delivered' } }));
  ok(await complaint(signature, 'a@example.com'));
  const shifted = { ...signature, token: signature.timestamp.at(-1) + signature.token };
  expectProblem(
    await complaint({ ...shifted, timestamp: signature.timestamp.slice(0, -1) }, 'b@example.com'),
    403,
  );
  expectProblem(await complaint(mailgunSignature(undefined, 90_000), 'c@example.com'), 403);
  expectProblem(await hook('mailgun', 'not JSON'), 400);
  expect(await stops()).toEqual([]);
});

test("SNS is asked for its password, and its confirmation is shown to an admin only if it is Amazon's", async () => {
  const asked = await hook('ses', '{}');
  expect([asked.status, asked.headers.get('www-authenticate')]).toEqual([401, 'Basic realm="mail"']);
  const confirm = (SubscribeURL) =>
    sns({ Type: 'SubscriptionConfirmation', TopicArn: 'arn:aws:sns:mail', SubscribeURL });
  const waiting = async () => ok(await admin.get('/delivery')).snsConfirmation;
  expectProblem(await confirm(`${site.url}/?Action=ConfirmSubscription`), 400, /not one of Amazon/);
  expect(await waiting()).toBeNull();

  // The server only stores it.
  const url = 'https://sns.eu-west-2.amazonaws.com/?Action=ConfirmSubscription&Token=abc';
  ok(await confirm(url));
  expect(await waiting()).toEqual({ topic: 'arn:aws:sns:mail', url });
  expect(ok(await admin.page('/dashboard/delivery'))).toContain('Confirm at Amazon');
  ok(await sns({ Type: 'Notification', MessageId: '1', Message: 'Successfully validated SNS topic.' }));
  expect(await waiting()).toBeNull();
});

test('a stopped address still gets a reset, is resumed by signing up again, and goes with its account', async () => {
  const reader = await site.verifiedMember();
  await fillList(site, [reader.email]);
  await sendEdition();
  const [letter] = smtp.letters;
  ok(await services.Postmark(letter, 'spam')());
  expect(await site.resetToken(reader.email)).toBeTruthy();
  expect(await stops()).toHaveLength(1);
  await site.subscribe(reader.email);
  expect(await stops()).toEqual([]);

  ok(await services.Postmark(letter, 'hard')());
  expect(await stops()).toHaveLength(1);
  ok(await reader.post('/me/deletion', { password }));
  expect(await stops()).toEqual([]);
});

test('the doctor explains SPF, DKIM and DMARC of the domain that mail comes from', async () => {
  const dns = await startDns();
  onTestFinished(dns.stop);
  const env = {
    ...site.environment,
    BROADSHEET_URL: 'https://gazette.news',
    MAIL_FROM: 'desk@mail.gazette.news',
  };
  const examine = async (more) =>
    (await checkDomains(parseSettings({ ...env, ...more }), dns.resolver)).map(
      ({ state, subject, says }) => `${state} ${subject} ${says}`,
    );
  const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
  for (const local of [{ BROADSHEET_URL: site.url }, { MAIL_FROM: 'news@example.com' }])
    expect(await examine(local)).toEqual(matching(/^off .*SPF, DKIM and DMARC/));
  expect(dns.asked).toEqual([]);
  expect(await examine()).toEqual(
    matching(/^warning .*no SPF/, /^off .*DKIM_SELECTOR/, /^warning .*no DMARC/),
  );

  dns.records = {
    'mail.gazette.news': ['verification=1', 'v=spf1 include:mailgun.org ~all'],
    'new._domainkey.mail.gazette.news': ['v=DKIM1; k=rsa; p=MIGf'],
    'old._domainkey.mail.gazette.news': ['v=DKIM1; p='],
    '_dmarc.gazette.news': ['v=DMARC1; p=reject'],
  };
  expect(await examine({ DKIM_SELECTOR: 'old, new' })).toEqual(
    matching(/^ok SPF/, /^ok DKIM new/, /^ok .*reject/),
  );
  dns.records['mail.gazette.news'].push('v=spf1 -all');
  dns.records['_dmarc.mail.gazette.news'] = ['v=DMARC1; sp=none'];
  expect(await examine({ DKIM_SELECTOR: 'old' })).toEqual(
    matching(/several SPF/, /no key/, /without a policy/),
  );
  dns.isBroken = true;
  expect((await examine())[0]).toMatch(/^warning SPF .*could not be looked up/);
});
