import { t } from '#contract/messages.ts';
import type { Letter } from '#server/features/base/mail/letter.ts';
import { queueMail } from '#server/features/base/mail/queue-mail.ts';
import { inLanguageOfReader } from '#server/features/base/mail/readers-language.ts';
import { hashNewPassword, replacePassword } from '#server/features/people/accounts/set-password.ts';
import { provePassword } from '#server/features/people/accounts/stored-password.ts';
import type { Act } from '#server/platform/act.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { conflict } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';

export async function changePassword(
  platform: Platform,
  account: Account,
  { currentPassword, password }: { currentPassword: string; password: string },
  act: Act,
): Promise<void> {
  const provedHash = await provePassword(platform, account.id, currentPassword, 'currentPassword');
  const passwordHash = await hashNewPassword(password, platform.settings.passwordMaxLength);

  await inTransaction(platform.db, async (tx) => {
    // A reset that came while the hashes were worked out must not be undone.
    await tx
      .deleteFrom('credentials')
      .where('userId', '=', account.id)
      .where('password', '=', provedHash)
      .returning('id')
      .executeTakeFirstOrThrow(() => conflict(t('The password has just been changed elsewhere.')));
    await replacePassword(tx, account.id, passwordHash, act.at, account.sessionId);
    await record(tx, act, 'user.passwordChanged', account.id);
    await inLanguageOfReader(tx, { id: account.id }, () =>
      queueMail(tx, changeNotice(account.email), act.at),
    );
  });
}

function changeNotice(to: string): Letter {
  return {
    to,
    subject: t('Your password was changed'),
    heading: t('Your password was changed'),
    paragraphs: [t('Your other devices have been signed out. If this was not you, reset your password now.')],
    button: { label: t('Reset my password'), path: '/forgotPassword' },
  };
}
