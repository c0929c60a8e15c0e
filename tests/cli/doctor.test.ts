import { expect, onTestFinished, test } from 'vitest';
import { smtpPassword, startSmtp } from '../stand-ins/smtp.ts';
import { expectRefusal, openTerminal } from '../support/command.ts';

test('on a new installation the doctor finds no fault, and says what is off and what to do next', async () => {
  const { code, stdout } = await openTerminal().run(['doctor']);
  expect(stdout).toMatch(/^ok +Database +SQLite answers/m);
  expect(stdout).toMatch(/^off +Google sign-in +GOOGLE_CLIENT_ID/m);
  expect(stdout).toMatch(/^off +Mail +.*SMTP_URL/m);
  expect(stdout).toMatch(/^warning +Admin .*\n +Fix: Run broadsheet serve/m);
  expect(code).toBe(0);
});

test('the doctor passes a working service, and fails a broken one with a fix and no secret', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const terminal = openTerminal();
  expect((await terminal.run(['doctor'], { env: smtp.env })).stdout).toMatch(/^ok +Mail /m);

  smtp.refuse('auth', 535, `No such password as ${smtpPassword}`);
  const broken = await terminal.run(['doctor'], { env: smtp.env });
  expectRefusal(broken, /1 of \d+ checks failed/);
  expect(broken.stdout).toMatch(/^failed +Mail .*\n +Fix: Check the user and password in SMTP_URL/m);
  expect(broken.stdout).toMatch(/^ok +Database /m);
  expect(broken.stdout + broken.stderr).not.toContain(smtpPassword);
  expect(smtp.offered).toEqual([]);
});

test('the doctor names a setting that cannot be read', async () => {
  expectRefusal(await openTerminal().run(['doctor'], { env: { SMTP_URL: 'not an address' } }), /SMTP_URL/);
});

test('the doctor names a setting that is given without the one it needs', async () => {
  const env = { STRIPE_WEBHOOK_SECRET: 'whsec_alone', FIREBASE_API_KEY: 'key-alone' };
  const { code, stdout } = await openTerminal().run(['doctor'], { env });
  expect(stdout).toMatch(/^warning +Settings +STRIPE_WEBHOOK_SECRET .*\n +Fix: Set STRIPE_SECRET_KEY/m);
  expect(stdout).toMatch(/^warning +Settings +FIREBASE_API_KEY .*\n +Fix: Set FIREBASE_PROJECT_ID/m);
  expect(stdout).not.toContain('alone');
  expect(code).toBe(0);
});
