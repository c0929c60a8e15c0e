import { t } from '#contract/messages.ts';
import { queueMail } from '#server/features/base/mail/queue-mail.ts';
import { inLanguageOfReader } from '#server/features/base/mail/readers-language.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { SiteEvent } from '#server/platform/events.ts';

/** The owner is told, since it may be a thief who makes the change. */
export async function mailFactorChange(tx: Database, event: SiteEvent): Promise<void> {
  if (wordsFor(event)) await inLanguageOfReader(tx, { id: event.subjectId }, () => mailOwner(tx, event));
}

async function mailOwner(tx: Database, event: SiteEvent): Promise<void> {
  const words = wordsFor(event);
  if (!words) return;
  const { email } = await tx
    .selectFrom('users')
    .select('email')
    .where('id', '=', event.subjectId)
    .executeTakeFirstOrThrow();
  const letter = {
    to: email,
    subject: words.subject,
    heading: words.subject,
    paragraphs: [words.text],
    button: { label: t('Review my security'), path: '/security' },
    footnote: t('If you did not expect this, reset your password now and tell whoever runs this site.'),
  };
  await queueMail(tx, letter, event.act.at);
}

function wordsFor(event: SiteEvent): { subject: string; text: string } | undefined {
  switch (event.name) {
    case 'user.secondFactorOn':
      return {
        subject: t('Two-step sign-in was switched on'),
        text: t(
          'Signing in now asks for a code from your authenticator app. Your other devices have been signed out.',
        ),
      };
    case 'user.secondFactorOff':
      return {
        subject: t('Two-step sign-in was switched off'),
        text: event.isHandOver
          ? t(
              'It was set up before this address was verified, so it may not have been yours. You can switch it on again.',
            )
          : t('Signing in no longer asks for a code, and your recovery codes are void.'),
      };
    case 'user.recoveryCodesRenewed':
      return { subject: t('Your recovery codes were renewed'), text: t('The earlier codes no longer work.') };
    case 'user.recoveryCodeUsed':
      return {
        subject: t('One of your recovery codes was used'),
        text: t('It stood in for a code from your authenticator app, and will not work again.'),
      };
    default:
      return undefined;
  }
}
