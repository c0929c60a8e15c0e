import { msg } from '#contract/messages.ts';
import { clientOf } from '#server/platform/http/client.ts';
import type { Writing } from '#server/platform/http/handlers.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Platform } from '#server/platform/platform.ts';
import { isSameSecret, sign } from '#server/platform/signing.ts';
import type { SessionCookies } from './session-cookies.ts';
import { signIns } from './sign-in-limits.ts';
import { passwordAt } from './stored-password.ts';

const guesses: RateLimit = {
  name: 'tries-at-this-password',
  refusal: msg('Too many tries at this password'),
  most: 10,
  minutes: 15,
};
const scatteredGuesses: RateLimit = {
  name: 'tries-at-this-account',
  refusal: msg('Too many tries at this account'),
  most: 100,
  minutes: 60,
};
const sprayedGuesses: RateLimit = {
  name: 'wrong-passwords-from-your-network',
  refusal: msg('Too many wrong passwords from your network'),
  most: 200,
  minutes: 15,
};

interface PasswordTries {
  /** Makes one try at an account's password, or refuses it past a limit. `check` throws for a wrong one. */
  attempt: <Proof>(email: string, writing: Writing, check: () => Promise<Proof>) => Promise<Proof>;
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
    async attempt(email, { request }, check) {
      const mark = await markOf(email);
      const isKnown = isSameSecret(cookies.readMark(request), mark);
      const client = isKnown ? mark : clientOf(request);
      // First, so that hammering one account does not use up the tries of everybody at that address.
      await rateLimiter.refuseIfSpent(guesses, `${client} ${email}`);
      // Counted as wrong until it proves right, so that tries sent at once cannot pass the limit.
      await rateLimiter.spend(sprayedGuesses, client);
      await rateLimiter.spend(signIns, client);
      await rateLimiter.spend(guesses, `${client} ${email}`);
      if (!isKnown) await rateLimiter.spend(scatteredGuesses, email);
      const proof = await check();
      await rateLimiter.refund(sprayedGuesses, client);
      return proof;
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
