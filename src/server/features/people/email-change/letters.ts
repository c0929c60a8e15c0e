import { t } from '#contract/messages.ts';
import type { Letter } from '#server/features/base/mail/letter.ts';

/** Any member can have this sent to any address, so it holds nothing that they typed. */
export function confirmationLetter(to: string, siteName: string, token: string): Letter {
  return {
    to,
    subject: t('Confirm your new address for {siteName}', { siteName }),
    heading: t('Is this your new address?'),
    paragraphs: [
      t('Somebody, probably you, asked to move an account at {siteName} to this address.', { siteName }),
    ],
    button: { label: t('Confirm my address'), path: `/confirmEmail?token=${token}` },
    footnote: t('The link works once, for 24 hours. If you did not ask for it, ignore it: nothing changes.'),
  };
}

export function askedNotice(to: string, newEmail: string): Letter {
  return {
    to,
    subject: t('A change of your e-mail address was asked for'),
    heading: t('Are you moving?'),
    paragraphs: [
      t('Your account will move to {newEmail} once that address is confirmed.', { newEmail }),
      t(
        'If this was not you, reset your password now. Then cancel the change from your profile, if it still waits there.',
      ),
    ],
    button: { label: t('Reset my password'), path: '/forgotPassword' },
  };
}

/** An address that was never verified may be a stranger's, who is not told the new one. */
export function movedNotice(to: string, newEmail: string | undefined): Letter {
  const subject = t('Your e-mail address was changed');
  return {
    to,
    subject,
    heading: subject,
    paragraphs: [
      newEmail === undefined
        ? t('The account that had this address now uses another one.')
        : t('The account that had this address now uses {newEmail}.', { newEmail }),
    ],
    footnote: t('If the account is yours and this was not you, tell whoever runs this site at once.'),
  };
}
