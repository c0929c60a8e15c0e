import { type Message, msg, t } from '#contract/messages.ts';
import { addressTakenMessage, wrongPasswordMessage } from '#contract/sign-in-failures.ts';
import { ApiError } from '#web/api/send.ts';

const misconfigured = msg("This site's sign-in is not set up correctly. Please tell an admin.");
const unsupported = msg('This browser blocks what the sign-in needs. Allow cookies, or try another browser.');
const otherWay = msg('An account with this e-mail address already exists. Sign in the way you did before.');
const closed = msg('The sign-in window was closed before you finished. Please try again.');

const words: Record<string, Message> = {
  'invalid-credential': wrongPasswordMessage,
  'invalid-email': wrongPasswordMessage,
  'wrong-password': wrongPasswordMessage,
  'user-not-found': wrongPasswordMessage,
  'account-exists-with-different-credential': otherWay,
  'user-mismatch': otherWay,
  'too-many-requests': msg('There have been too many tries. Please wait a little, or reset your password.'),
  'user-disabled': msg('This account has been disabled. Please ask an admin.'),
  'user-token-expired': msg('Your sign-in has run out. Please sign in again.'),
  'network-request-failed': msg(
    'The sign-in service could not be reached. Check your connection and try again.',
  ),
  'multi-factor-auth-required': msg(
    "This account needs Firebase's second step, which this site does not offer.",
  ),
  'popup-blocked': msg('Your browser blocked the sign-in window. Allow pop-ups for this site and try again.'),
  'popup-closed-by-user': closed,
  'user-cancelled': closed,
  'cancelled-popup-request': msg('Another sign-in window has been opened. Please finish there.'),
  'weak-password': msg('This password is too weak. Please choose a longer one.'),
  'password-does-not-meet-requirements': msg(
    "This password does not meet the site's rules. Please choose another.",
  ),
  'operation-not-allowed': msg('This way of signing in is not switched on for this site.'),
  'unauthorized-domain': misconfigured,
  'invalid-api-key': misconfigured,
  'argument-error': misconfigured,
  'missing-recaptcha-token': misconfigured,
  'web-storage-unsupported': unsupported,
  'operation-not-supported-in-this-environment': unsupported,
};

/** Throws a failure of the Firebase SDK again in plain words, and any other as it is. */
export function failPlainly(error: unknown): never {
  const code = /^auth\/(.+)/.exec(error instanceof Error && 'code' in error ? String(error.code) : '')?.[1];
  if (!code) throw error;
  if (code === 'email-already-in-use') throw addressTaken();
  const known = words[code];
  const reason = known
    ? t(known)
    : t('The sign-in service could not do this ({code}). Please try again.', { code });
  throw new Error(reason, { cause: error });
}

/** As the site's own sign-up refuses it, so that the form says it beside the field. */
export function addressTaken(): ApiError {
  const detail = t(addressTakenMessage);
  return new ApiError({ status: 409, detail, errors: { email: detail } });
}
