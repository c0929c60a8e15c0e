import type { Answer, Api, CallArguments, CallName } from '#contract/api.ts';
import { accessToken, renewAccessToken } from './access-token.ts';
import { withIdempotencyKey } from './idempotency-key.ts';
import { ApiError, send } from './send.ts';

type OpenCall = { [Name in CallName]: Api[Name]['access'] extends 'anyone' ? Name : never }[CallName];

type Refusal = 401 | 403;

let handleRefusal: ((status: Refusal) => void) | undefined;

/** Names what happens when a protected call finds the session or the pass gone. */
export function onRefusal(handler: (status: Refusal) => void): void {
  handleRefusal = handler;
}

/** A call that needs no token. */
export function openApi<Name extends OpenCall>(
  name: Name,
  ...[input]: CallArguments<Name>
): Promise<Answer<Name>> {
  return send(name, input);
}

/** A call as the signed-in person. */
export async function api<Name extends CallName>(
  name: Name,
  ...input: CallArguments<Name>
): Promise<Answer<Name>> {
  try {
    return await quietApi(name, ...input);
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal) handleRefusal?.(refusal);
    throw error;
  }
}

/** For a call in the background, whose refusal must not take anyone from the page that they are on. */
export function quietApi<Name extends CallName>(
  name: Name,
  ...[input]: CallArguments<Name>
): Promise<Answer<Name>> {
  const sendWith = async (idempotencyKey?: string): Promise<Answer<Name>> =>
    send(name, input, { token: await accessToken(), idempotencyKey });
  const attempt = (): Promise<Answer<Name>> =>
    name.startsWith('POST')
      ? withIdempotencyKey(name, input as { file?: Blob } | undefined, sendWith)
      : sendWith();
  return attempt().catch(async (error: unknown) => {
    // A token can run out while its session is still good, as after a laptop's sleep.
    if (refusalOf(error) !== 401) throw error;
    await renewAccessToken();
    return attempt();
  });
}

/** Any other 403, as for a missing role, is a failure like the rest: it is shown, and signs nobody out. */
export function refusalOf(error: unknown): Refusal | undefined {
  if (!(error instanceof ApiError)) return undefined;
  if (error.status === 401) return 401;
  return error.code === 'needs-pass' ? 403 : undefined;
}
