import type { SignInServices } from '#contract/calls/providers.ts';
import { providers } from '#contract/sign-in-failures.ts';
import type { PolicySources } from '#server/platform/http/security-headers.ts';
import type { Services } from '#server/platform/service-settings.ts';

/** What the sign-in pages may know. */
export function signInServicesOf(services: Services): SignInServices {
  const { firebase } = services;
  return {
    providers: providers.filter((provider) => services[provider]),
    firebase: firebase?.apiKey ? { ...firebase, apiKey: firebase.apiKey } : null,
  };
}

/** The SDK loads it when the project enforces it. These are the addresses that reCAPTCHA asks a policy for. */
const recaptcha = 'https://www.google.com/recaptcha/';
const recaptchaScripts = [recaptcha, 'https://www.gstatic.com/recaptcha/'];
const recaptchaFrames = [recaptcha, 'https://recaptcha.google.com/recaptcha/'];

/** Google and GitHub are reached by leaving the page, so only Firebase's SDK needs the policy opened. */
export function firebaseSources({ firebase }: Services): PolicySources {
  if (!firebase?.apiKey) return {};
  const emulator = firebase.emulatorHost && `http://${firebase.emulatorHost}`;
  return {
    'script-src': ['https://apis.google.com', ...recaptchaScripts],
    'connect-src': emulator
      ? [emulator]
      : ['https://identitytoolkit.googleapis.com', 'https://securetoken.googleapis.com', recaptcha],
    'frame-src': [emulator ?? `https://${firebase.authDomain}`, ...recaptchaFrames],
  };
}
