import { addressTakenMessage, wrongPasswordMessage } from '#contract/sign-in-failures.ts';

const misconfigured = "This site's sign-in is not set up correctly. Please tell an admin.";
const unsupported = 'This browser blocks what the sign-in needs. Allow cookies, or try another browser.';
const otherWay = `${addressTakenMessage} Sign in the way you did before.`;
const closed = 'The sign-in window was closed before you finished. Please try again.';

const words: Record<string, string> = {
  'invalid-credential': wrongPasswordMessage,
  'invalid-email': wrongPasswordMessage,
  'wrong-password': wrongPasswordMessage,
  'user-not-found': wrongPasswordMessage,
  'email-already-in-use': addressTakenMessage,
  'account-exists-with-different-credential': otherWay,
  'user-mismatch': otherWay,
  'too-many-requests': 'There have been too many tries. Please wait a little, or reset your password.',
  'user-disabled': 'This account has been disabled. Please ask an admin.',
  'user-token-expired': 'Your sign-in has run out. Please sign in again.',
  'network-request-failed': 'The sign-in service could not be reached. Check your connection and try again.',
  'multi-factor-auth-required': "This account needs Firebase's second step, which this site does not offer.",
  'popup-blocked': 'Your browser blocked the sign-in window. Allow pop-ups for this site and try again.',
  'popup-closed-by-user': closed,
  'user-cancelled': closed,
  'cancelled-popup-request': 'Another sign-in window has been opened. Please finish there.',
  'weak-password': 'This password is too weak. Please choose a longer one.',
  'password-does-not-meet-requirements':
    "This password does not meet the site's rules. Please choose another.",
  'operation-not-allowed': 'This way of signing in is not switched on for this site.',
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
  throw new Error(words[code] ?? `The sign-in service could not do this (${code}). Please try again.`, {
    cause: error,
  });
}
