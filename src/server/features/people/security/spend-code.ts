import { msg, t } from '#contract/messages.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Platform } from '#server/platform/platform.ts';
import { stepOfCode } from './app-codes.ts';
import { spendRecoveryCode } from './recovery-codes.ts';

// Only somebody who has passed the first factor can spend these, so a stranger locks nobody out.
const codeGuesses: RateLimit[] = [
  { name: 'tries-at-a-code', refusal: msg('Too many tries at a code'), most: 5, minutes: 15 },
  {
    name: 'tries-at-a-code-in-one-day',
    refusal: msg('Too many tries at a code in one day'),
    most: 20,
    minutes: 24 * 60,
  },
];

/** Accepts a code of the app or a recovery code, once. */
export async function spendCode(platform: Platform, userId: string, typed: string): Promise<void> {
  const { rateLimiter } = platform;
  for (const limit of codeGuesses) await rateLimiter.spend(limit, userId);
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toLowerCase();
  if (/^\d{6}$/.test(code)) await spendAppCode(platform, userId, code);
  else await spendAndReport(platform, userId, code);
  for (const limit of codeGuesses) await rateLimiter.forgive(limit, userId);
}

function spendAndReport({ db, clock }: Platform, userId: string, recoveryCode: string): Promise<void> {
  return inTransaction(db, async (tx) => {
    if (!(await spendRecoveryCode(tx, userId, recoveryCode)))
      throw invalidField(
        'code',
        t('This is neither the 6 digits from your app nor an unused recovery code.'),
      );
    await record(tx, { actorId: userId, at: clock.now() }, 'user.recoveryCodeUsed', userId);
  });
}

async function spendAppCode({ db, secret, clock }: Platform, userId: string, code: string): Promise<void> {
  const factor = await db
    .selectFrom('secondFactors')
    .select('encryptedKey')
    .where('userId', '=', userId)
    .executeTakeFirst();
  const step = factor && (await stepOfCode(secret, factor.encryptedKey, code, clock.now()));
  if (!step)
    throw invalidField('code', t('This code is wrong or too old. Enter the one that your app shows now.'));
  const { numUpdatedRows } = await db
    .updateTable('secondFactors')
    .set({ lastStep: step })
    .where('userId', '=', userId)
    .where('lastStep', '<', step)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw invalidField('code', t('This code has been used. Wait for the next one.'));
}
