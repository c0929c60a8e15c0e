import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';

/** Ways to ration letters. Each gives a function that says whether one is taken at a time, in milliseconds. */
export const rations = {
  slidingWindow(letters, ms) {
    const taken = [];
    return (now) => !(taken.at(-letters) > now - ms) && taken.push(now) > 0;
  },
  fixedWindow(letters, ms) {
    const taken = [];
    return (now) => taken.at(-letters) !== Math.floor(now / ms) && taken.push(Math.floor(now / ms)) > 0;
  },
  bucket(letters, ms, size) {
    let [tokens, filledAt] = [size, 0];
    return (now) => {
      tokens = Math.min(size, tokens + ((now - filledAt) * letters) / ms);
      filledAt = now;
      return tokens >= 1 && tokens-- > 0;
    };
  },
};

/**
 * A mail server on loopback that reads no letter, and only notes `arrivals`. It answers `throttle` at its step to
 * what `ration` does not allow, takes `maxClients` connections, and thinks `thinksMs` about each letter.
 */
export async function startStrictSmtp({
  ration = () => true,
  throttle: [step, responseCode, words] = [
    'message',
    454,
    'Throttling failure: Maximum sending rate exceeded.',
  ],
  maxClients,
  thinksMs = 0,
} = {}) {
  const smtp = { arrivals: [], throttled: 0, stop: () => new Promise((resolve) => server.close(resolve)) };
  function objection(at) {
    if (at !== step || ration(performance.now())) return undefined;
    smtp.throttled++;
    return Object.assign(new Error(words), { responseCode });
  }
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 50,
    maxClients,
    onAuth: ({ username }, _session, done) => done(null, { user: username }),
    onMailFrom: (_address, _session, done) => done(objection('sender')),
    onRcptTo: (_address, _session, done) => done(objection('recipient')),
    async onData(stream, { envelope, user }, done) {
      const [{ address: to }] = envelope.rcptTo;
      // Without chunks, the client died in the middle of its message.
      const chunks = await stream.toArray().catch(() => undefined);
      if (!chunks) return;
      if (thinksMs) await setTimeout(thinksMs);
      const refusal = objection('message');
      const bytes = chunks.reduce((sum, { length }) => sum + length, 0);
      if (!refusal) smtp.arrivals.push({ to, user, bytes, at: performance.now() });
      done(refusal);
    },
  });
  // A client that gives up resets its connection.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const envOf = (user) => ({
    SMTP_URL: `smtp://${user}:secret@127.0.0.1:${server.server.address().port}`,
    MAIL_FROM: 'news@example.com',
  });
  return Object.assign(smtp, { envOf, env: envOf('paper') });
}
