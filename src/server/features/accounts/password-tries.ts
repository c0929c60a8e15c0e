import { clientOf } from '#server/platform/http/client.ts';
import type { Writing } from '#server/platform/http/handlers.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Platform } from '#server/platform/platform.ts';
import { isSameSecret, sign } from '#server/platform/signing.ts';
import type { SessionCookies } from './session-cookies.ts';
import { signIns } from './sign-in-limits.ts';
import { passwordAt } from './stored-password.ts';

const guesses: RateLimit = { what: 'tries at this password', most: 10, minutes: 15 };
const scatteredGuesses: RateLimit = { what: 'tries at this account', most: 100, minutes: 60 };

interface PasswordTries {
  /** Counts one try at an account's password, and refuses past a limit. */
  spend: (email: string, writing: Writing) => Promise<void>;
  /** For a browser that has just given the right password, or chosen a new one. */
  trust: (email: string, writing: Writing) => Promise<void>;
}

/**
 * Browsers that have known the password are marked and counted apart, so a stranger's guesses cannot lock
 * the owner out. The mark follows from the password's hash, so a new password voids all earlier ones.
 */
export function passwordTries({ db, secret, rateLimiter }: Platform, cookies: SessionCookies): PasswordTries {
  async function markOf(email: string): Promise<string> {
    return sign(secret, 'known-browser', `${email} ${(await passwordAt(db, email))?.password ?? ''}`);
  }

  return {
    async spend(email, { request }) {
      const mark = await markOf(email);
      const isKnown = isSameSecret(cookies.readMark(request), mark);
      const client = isKnown ? mark : clientOf(request);
      await rateLimiter.spend(signIns, client);
      await rateLimiter.spend(guesses, `${client} ${email}`);
      if (!isKnown) await rateLimiter.spend(scatteredGuesses, email);
    },
    async trust(email, { request, reply }) {
      const mark = await markOf(email);
      if (isSameSecret(cookies.readMark(request), mark))
        await rateLimiter.forgive(guesses, `${mark} ${email}`);
      else {
        await rateLimiter.forgive(guesses, `${clientOf(request)} ${email}`);
        await rateLimiter.forgive(scatteredGuesses, email);
      }
      cookies.setMark(reply, mark);
    },
  };
}
