import type { Answer } from '#contract/api.ts';
import type { EmailChangeForm } from '#contract/calls/email-change.ts';
import { newPassword } from '#contract/fields.ts';
import { msg, t } from '#contract/messages.ts';
import { hasMail, queueMail } from '#server/features/base/mail/queue-mail.ts';
import { inLanguageOfReader } from '#server/features/base/mail/readers-language.ts';
import { addressTaken } from '#server/features/people/accounts/create-account.ts';
import { isAddressVerified } from '#server/features/people/accounts/prove-address.ts';
import { hashNewPassword } from '#server/features/people/accounts/set-password.ts';
import { hasPassword } from '#server/features/people/accounts/stored-password.ts';
import { findUserByEmail } from '#server/features/people/accounts/users.ts';
import { isLinkedToFirebase } from '#server/features/people/providers/kept-by-firebase.ts';
import { proveOwner } from '#server/features/people/security/prove-owner.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import type { Platform } from '#server/platform/platform.ts';
import { askedNotice } from './letters.ts';
import { moveAddress } from './move-address.ts';
import { openChange } from './waiting-change.ts';

const changes: RateLimit = {
  name: 'changes-of-your-address',
  refusal: msg('Too many changes of your address'),
  most: 5,
  minutes: 60,
};

/** The address stays until the new mailbox confirms, so a second slip locks nobody out. */
export async function requestChange(
  platform: Platform,
  account: Account,
  form: EmailChangeForm,
  act: Act,
): Promise<Answer<'POST /me/email'>> {
  const { db, secret, rateLimiter } = platform;
  const { email } = form;
  if (email === account.email) throw invalidField('email', t('This is already your address'));
  const passwordHash = await hashIfNeeded(platform, account.id, form.newPassword);
  await proveOwner(platform, account, form);
  await rateLimiter.spend(changes, account.id);
  if (await findUserByEmail(db, email)) throw addressTaken();

  const change = { userId: account.id, email, passwordHash };
  return inTransaction(db, async (tx) => {
    if (!(await hasMail(tx))) {
      await moveAddress(tx, change, { isProved: false, keptSessionId: account.sessionId }, act);
      return keepAnswer(tx, act, 'POST /me/email', { email, pendingEmail: null });
    }
    await openChange(tx, secret, change, act.at);
    if (await isAddressVerified(tx, account.id))
      await inLanguageOfReader(tx, { id: account.id }, () =>
        queueMail(tx, askedNotice(account.email, email), act.at),
      );
    return keepAnswer(tx, act, 'POST /me/email', { email: account.email, pendingEmail: email });
  });
}

export async function needsNewPassword(db: Database, userId: string): Promise<boolean> {
  return (await isLinkedToFirebase(db, userId)) && !(await hasPassword(db, userId));
}

async function hashIfNeeded(
  { db, settings }: Platform,
  userId: string,
  password = '',
): Promise<string | null> {
  if (!(await needsNewPassword(db, userId))) return null;
  const [fault] = newPassword(settings.passwordMaxLength).safeParse(password).error?.issues ?? [];
  if (fault) throw invalidField('newPassword', fault.message);
  return hashNewPassword(password, settings.passwordMaxLength);
}
