import { t } from './messages.ts';

// verbatim: product names
export const providerNames = { google: 'Google', github: 'GitHub' } as const;
export type Provider = keyof typeof providerNames;
export const providers = Object.keys(providerNames) as Provider[];

export const wrongPasswordMessage = 'Email or Password invalid, please try again';
export const addressTakenMessage = 'An account with this e-mail address already exists.';
export const suspendedMessage = 'This account is suspended. To have it reinstated, contact the editors.';

/** Why a sign-in through an outside service failed. An address carries the code, never the words. */
export const signInFailures = {
  denied: (service: string) => `You did not let ${service} sign you in. Try again, or use your password.`,
  expired: (service: string) =>
    `This sign-in with ${service} took too long, or began in another browser. Please try again.`,
  unavailable: (service: string) =>
    `${service} could not complete your sign-in just now. Please try again in a moment.`,
  'too-many-requests': () => 'There have been too many sign-ins from your network. Please try again later.',
  suspended: () => t(suspendedMessage),
  'no-address': (service: string) =>
    `${service} gave us no e-mail address for you. Add one there and try again, or create an account here.`,
  'address-unverified': (service: string) =>
    `${service} has not verified your e-mail address. Verify it there, then try again.`,
  'account-unverified': (service: string) =>
    `An account here has your e-mail address but has not confirmed it, so ${service} cannot open it. Sign in with its password and confirm the address. If you do not know the password, reset it.`,
};
export type SignInFailure = keyof typeof signInFailures;

export function isSignInFailure(code: string): code is SignInFailure {
  return Object.hasOwn(signInFailures, code);
}
