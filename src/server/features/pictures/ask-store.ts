import { errorCode } from '#server/platform/operator-error.ts';
import { StoreFailure } from './picture-store.ts';

interface StoreAnswer {
  status: number;
  bytes: Buffer;
}

/** One request to a store. The time limit covers the answer's body too. */
export async function askStore(store: string, request: Request, timeoutMs: number): Promise<StoreAnswer> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    // A redirect would carry the key or the signature to another address.
    const response = await fetch(request, { signal, redirect: 'manual' });
    return { status: response.status, bytes: Buffer.from(await response.arrayBuffer()) };
  } catch (error) {
    const code = errorCode(error instanceof Error ? error.cause : undefined) ?? 'no connection';
    const fault = signal.aborted ? `did not answer within ${timeoutMs} ms` : `could not be reached (${code})`;
    throw new StoreFailure(`${store} ${fault}.`, 503);
  }
}

export function refusal(store: string, status: number, code?: string): StoreFailure {
  const isPassing = status === 429 || status >= 500;
  return new StoreFailure(`${store} answered ${status}${code ? ` (${code})` : ''}.`, isPassing ? 503 : 502);
}
