import { once } from 'node:events';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export const smtpPassword = 'smtp-secret-7f3a';

/** Arguments for `refuse`: what a service says when the fault is the site's, whoever the letter is for. */
export const refusalsOfTheSite = {
  'SES, of an unverified sender': [
    'message',
    554,
    'Message rejected: Email address is not verified. The following identities failed the check in region EU-WEST-2: news@example.com',
  ],
  'SES, of a key that may not send': [
    'message',
    554,
    'Access denied: User is not authorized to perform ses:SendRawEmail',
  ],
  'SES, of a spent quota': ['message', 454, 'Throttling failure: Daily message quota exceeded'],
  'Gmail, of a spent quota': ['message', 550, '5.4.5 Daily user sending limit exceeded.'],
  'Gmail, of a spent quota, at the recipient': ['recipient', 550, '5.4.5 Daily user sending quota exceeded.'],
  'Postfix, of a policy': [
    'recipient',
    554,
    '5.7.1 <to@example.com>: Recipient address rejected: Access denied',
  ],
  'Postfix, of an unknown sender': [
    'recipient',
    550,
    '5.1.0 <news@example.com>: Sender address rejected: User unknown',
  ],
  'Exim, of an unknown sender': ['recipient', 550, 'Sender verify failed'],
};

/**
 * A mail server on loopback. Give `env` to a site. `letters` holds what it accepted, and `offered` what it
 * was sent. `refuse(step, code, words)` fails 'connect', 'auth', 'sender', 'recipient' or 'message' until
 * `mend()`, and `hang(step)` never answers it. `refusedAddresses` maps single recipients to `[code, words]`,
 * and `beforeAnswer(letter)` is awaited when a message has arrived.
 */
export async function startSmtp() {
  let fault;
  const answer = (step, done, accept) => {
    if (fault?.step !== step) done(null, accept?.());
    else if (fault.code) done(Object.assign(new Error(fault.words), { responseCode: fault.code }));
  };
  const smtp = {
    letters: [],
    offered: [],
    refusedAddresses: new Map(),
    beforeAnswer: undefined,
    lettersTo: (address) => smtp.letters.filter(({ recipients }) => recipients.includes(address)),
    refuse: (step, code, words = 'Refused') => void (fault = { step, code, words }),
    hang: (step) => void (fault = { step }),
    mend: () => void (fault = undefined),
    hangUp: () => server.connections.forEach((connection) => connection.close()),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 50,
    onConnect: (_session, done) => answer('connect', done),
    onAuth({ username, password }, _session, done) {
      if (password === smtpPassword) answer('auth', done, () => ({ user: username }));
      else done(new Error(`Wrong password ${password}`));
    },
    onMailFrom: (_address, _session, done) => answer('sender', done),
    onRcptTo({ address }, _session, done) {
      const [responseCode, words] = smtp.refusedAddresses.get(address) ?? [];
      if (responseCode) done(Object.assign(new Error(words), { responseCode }));
      else answer('recipient', done);
    },
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      const chunks = await stream.toArray().catch(() => undefined);
      // The client died in the middle of its message.
      if (!chunks) return;
      const letter = {
        ...(await PostalMime.parse(Buffer.concat(chunks))),
        recipients,
        bytes: Buffer.concat(chunks).length,
        greeting: hostNameAppearsAs,
        asksForUtf8: envelope.smtpUtf8,
      };
      smtp.offered.push(letter);
      await smtp.beforeAnswer?.(letter);
      answer('message', done, () => void smtp.letters.push(letter));
    },
  });
  // A client that gives up resets its connection.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const SMTP_URL = `smtp://paper:${smtpPassword}@127.0.0.1:${server.server.address().port}`;
  return Object.assign(smtp, { env: { SMTP_URL, MAIL_FROM: 'news@example.com' } });
}
