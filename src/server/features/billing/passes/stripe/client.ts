import Stripe from 'stripe';
import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Services } from '#server/platform/service-settings.ts';
import { UnknownIntent } from '../gateway.ts';

export type StripeSettings = NonNullable<Services['stripe']>;

export function createStripeClient({ secretKey, apiUrl }: StripeSettings, timeoutMs: number): Stripe {
  const address = new URL(apiUrl ?? 'https://api.stripe.com');
  const protocol = address.protocol === 'http:' ? 'http' : 'https';
  return new Stripe(secretKey, {
    protocol,
    host: address.hostname,
    port: address.port || (protocol === 'http' ? 80 : 443),
    timeout: timeoutMs,
    // A reader is waiting. The SDK repeats a write under the same idempotency key.
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

/** Checks the answer's shape too, since the SDK passes on any JSON that a proxy sends. */
export async function askStripe<Shape extends z.ZodType>(
  request: Promise<unknown>,
  shape: Shape,
): Promise<z.output<Shape>> {
  try {
    return shape.parse(await request);
  } catch (error) {
    throw explain(error);
  }
}

export interface PageRequest {
  limit: number;
  starting_after?: string;
}

export async function* everyPage<Item extends { id: string }>(
  list: (page: PageRequest) => Promise<unknown>,
  item: z.ZodType<Item>,
): AsyncIterable<Item> {
  const shape = z.object({ has_more: z.boolean(), data: z.array(item) });
  let after: string | undefined;
  do {
    const { data, has_more: hasMore } = await askStripe(list({ limit: 100, starting_after: after }), shape);
    yield* data;
    after = hasMore ? data.at(-1)?.id : undefined;
  } while (after);
}

/** Lets through the one refusal that means "there is nothing left to do". */
export function unless(code: string): (error: unknown) => void {
  return (error) => {
    if (!(error instanceof Problem && error.particulars.code === code)) throw error;
  };
}

/** 503 means that no call would work just now; 502 that this one was refused. */
function explain(error: unknown): Problem {
  if (!(error instanceof Stripe.errors.StripeError)) {
    return unreachable(error instanceof z.ZodError ? new Error('Stripe sent an unexpected answer') : error);
  }
  // Stripe's words about a key quote part of it, so those go nowhere.
  const cause = new Error(
    [error.type, error.statusCode, error.code, error.requestId].filter(Boolean).join(' '),
  );
  if (error.statusCode === 401 || error.statusCode === 403) {
    const detail = t("Stripe does not accept this site's key. Please tell an admin.");
    return new Problem(503, detail, { code: 'stripe-key', cause });
  }
  if (error.statusCode === 402) {
    const detail = t('Your card could not be charged, so nothing has changed. Please try another card.');
    return new Problem(402, detail, { code: 'card_declined', cause });
  }
  if (error.code === 'resource_missing') return new UnknownIntent();
  if (!(error instanceof Stripe.errors.StripeInvalidRequestError)) return unreachable(cause);
  return new Problem(502, t('Stripe refused this: {message}', { message: error.message }), {
    code: error.code,
    cause,
  });
}

function unreachable(cause: unknown): Problem {
  const detail = t('Stripe cannot be reached just now. Please try again in a moment.');
  return new Problem(503, detail, { retryAfterSeconds: 5, cause });
}
