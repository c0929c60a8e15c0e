import { queueMail } from '#server/features/mail/queue-mail.ts';
import { type Act, audit } from '#server/platform/audit.ts';
import type { Database } from '#server/platform/database/tables.ts';

const switchedOff = { action: 'user.secondFactorOff', subject: 'Two-step sign-in was switched off' };
const changes = {
  on: {
    action: 'user.secondFactorOn',
    subject: 'Two-step sign-in was switched on',
    text: 'Signing in now asks for a code from your authenticator app. Your other devices have been signed out.',
  },
  off: { ...switchedOff, text: 'Signing in no longer asks for a code, and your recovery codes are void.' },
  handedOver: {
    ...switchedOff,
    text: 'It was set up before this address was verified, so it may not have been yours. You can switch it on again.',
  },
  renewed: {
    action: 'user.recoveryCodesRenewed',
    subject: 'Your recovery codes were renewed',
    text: 'The earlier codes no longer work.',
  },
  codeUsed: {
    action: 'user.recoveryCodeUsed',
    subject: 'One of your recovery codes was used',
    text: 'It stood in for a code from your authenticator app, and will not work again.',
  },
};

/** Call this inside the transaction. The owner is mailed, since it may be a thief who makes the change. */
export async function recordFactorChange(
  tx: Database,
  act: Act,
  change: keyof typeof changes,
  userId: string,
): Promise<void> {
  const { action, subject, text } = changes[change];
  const { email } = await tx
    .selectFrom('users')
    .select('email')
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  await audit(tx, act, action, userId);
  const letter = {
    to: email,
    subject,
    heading: subject,
    paragraphs: [text],
    button: { label: 'Review my security', path: '/security' },
    footnote: 'If you did not expect this, reset your password now and tell whoever runs this site.',
  };
  await queueMail(tx, letter, act.at);
}
