import { expect, test } from 'vitest';
import { openSmtp } from '#server/features/base/mail/smtp.ts';

// Opening a transport connects to nothing.
test.each([
  ['smtp://desk:pass%40word@mail.example.com:587', true],
  ['smtp://desk:pass%40word@mail.example.com:587?requireTLS=false', false],
  ['smtp://desk:pass%40word@127.0.0.1:25', undefined],
])('for %s, a need for TLS before the password is %s', async (url, requireTLS) => {
  const { options } = (await openSmtp(url, 1000)).transporter;
  expect([options.requireTLS, options.auth.pass]).toEqual([requireTLS, 'pass@word']);
});

test.each([undefined, 4])(
  'a server has the ten minutes of RFC 5321 to answer a message, with a pool of %s',
  async (connections) => {
    const { options } = (await openSmtp('smtp://127.0.0.1:25', 1000, { connections })).transporter;
    expect(options).toMatchObject({ greetingTimeout: 1000, socketTimeout: 600_000 });
  },
);
