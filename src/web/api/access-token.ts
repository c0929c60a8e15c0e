import { t } from '#contract/messages.ts';
import { ApiError, send } from './send.ts';
import { storeToken } from './stored-token.ts';

const renewalLeadMs = 5 * 60_000;
const tokenWait = { tries: 10, intervalMs: 100 };

// Kept in memory as well, because a browser may forbid local storage.
let held: { token: string; renewAt: number } | undefined;
let renewal: Promise<void> | undefined;

/** Trades the session cookie for a token. Calls that overlap share one request. */
export function renewAccessToken(): Promise<void> {
  renewal ??= send('POST /jwt', undefined)
    .then(({ token, expiresIn }) => {
      held = { token, renewAt: Date.now() + expiresIn * 1000 - renewalLeadMs };
      storeToken(token);
    })
    .finally(() => {
      renewal = undefined;
    });
  return renewal;
}

export function forgetAccessToken(): void {
  held = undefined;
  storeToken(undefined);
}

/** The token for a protected call, renewed first when it is missing or nearly spent. */
export async function accessToken(): Promise<string> {
  if (!held || Date.now() >= held.renewAt) await renewAccessToken();
  for (let tries = 0; !held?.token && tries < tokenWait.tries; tries++) {
    await new Promise((resolve) => setTimeout(resolve, tokenWait.intervalMs));
  }
  if (held?.token) return held.token;
  console.warn('Authorization token is missing.');
  throw new ApiError({ status: 0, detail: t('Authorization token is missing.') });
}
