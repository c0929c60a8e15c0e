import { msg, t } from './messages.ts';

// verbatim: product names
export const providerNames = { google: 'Google', github: 'GitHub' } as const;
export type Provider = keyof typeof providerNames;
export const providers = Object.keys(providerNames) as Provider[];

export const wrongPasswordMessage = msg('Email or Password invalid, please try again');
export const addressTakenMessage = msg('An account with this e-mail address already exists.');
export const suspendedMessage = msg('This account is suspended. To have it reinstated, contact the editors.');

/** Why a sign-in through an outside service failed. An address carries the code, never the words. */
export const signInFailures = {
  denied: (service: string) =>
    t('You did not let {service} sign you in. Try again, or use your password.', { service }),
  expired: (service: string) =>
    t('This sign-in with {service} took too long, or began in another browser. Please try again.', {
      service,
    }),
  unavailable: (service: string) =>
    t('{service} could not complete your sign-in just now. Please try again in a moment.', { service }),
  'too-many-requests': () =>
    t('There have been too many sign-ins from your network. Please try again later.'),
  suspended: () => t(suspendedMessage),
  'no-address': (service: string) =>
    t(
      '{service} gave us no e-mail address for you. Add one there and try again, or create an account here.',
      { service },
    ),
  'address-unverified': (service: string) =>
    t('{service} has not verified your e-mail address. Verify it there, then try again.', { service }),
  'account-unverified': (service: string) =>
    t(
      'An account here has your e-mail address but has not confirmed it, so {service} cannot open it. Sign in with its password and confirm the address. If you do not know the password, reset it.',
      { service },
    ),
};
export type SignInFailure = keyof typeof signInFailures;

export function isSignInFailure(code: string): code is SignInFailure {
  return Object.hasOwn(signInFailures, code);
}
