import type Stripe from 'stripe';
import { z } from 'zod';
import type { Finding } from '#server/platform/finding.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { errorMessage } from '#server/platform/operator-error.ts';
import type { Settings } from '#server/platform/settings.ts';
import type { StripeSettings } from './client.ts';

const subject = 'Stripe';
const keysPage = 'https://dashboard.stripe.com/apikeys';
const keyNeeds = 'A restricted key must write PaymentIntents, Charges and Refunds, and read Disputes.';
const writtenPaths = { PaymentIntents: '/v1/payment_intents', Refunds: '/v1/refunds' };

export async function checkStripe({ services, publicUrl }: Settings): Promise<Finding[]> {
  const { stripe, timeoutMs } = services;
  if (!stripe) return [{ subject, state: 'off', says: 'No keys are set, so passes are not on sale.' }];
  return [await checkKeys(stripe, timeoutMs), checkWebhook(stripe, publicUrl)];
}

async function checkKeys(settings: StripeSettings, timeoutMs: number): Promise<Finding> {
  const isLive = settings.secretKey.includes('_live_');
  if (isLive !== settings.publishableKey.includes('_live_')) {
    const fix = `Copy STRIPE_SECRET_KEY and STRIPE_PUBLISHABLE_KEY from the same mode at ${keysPage}.`;
    return { subject, state: 'failed', says: 'One key is live and the other is for tests.', fix };
  }

  const { askStripe, createStripeClient } = await import('./client.ts');
  const stripe = createStripeClient(settings, timeoutMs);
  try {
    for (const resource of [stripe.paymentIntents, stripe.refunds, stripe.disputes]) {
      await askStripe(resource.list({ limit: 1 }), z.object({ data: z.array(z.unknown()) }));
    }
    const forbidden = await forbiddenWrites(stripe, writtenPaths);
    if (forbidden.length > 0) {
      const says = `The secret key may not write ${forbidden.join(' or ')}.`;
      return { subject, state: 'failed', says, fix: `Edit the key at ${keysPage}. ${keyNeeds}` };
    }
  } catch (error) {
    if (refusesKey(error)) {
      const fix = `Copy STRIPE_SECRET_KEY from ${keysPage}. ${keyNeeds}`;
      return { subject, state: 'failed', says: 'Stripe refuses the secret key.', fix };
    }
    const fix = 'Check that this server can reach api.stripe.com, and that STRIPE_API_URL is unset.';
    return { subject, state: 'failed', says: errorMessage(error), fix };
  }
  const mode = isLive ? 'Cards are charged.' : 'It is a test key, so no real money moves.';
  return { subject, state: 'ok', says: `The secret key works. ${mode}` };
}

/** An empty write makes nothing. It is refused either for its missing fields or for the key. */
export async function forbiddenWrites(stripe: Stripe, paths: Record<string, string>): Promise<string[]> {
  const { askStripe } = await import('./client.ts');
  const forbidden: string[] = [];
  for (const [name, path] of Object.entries(paths)) {
    await askStripe(stripe.rawRequest('POST', path, {}), z.unknown()).catch((error: unknown) => {
      if (refusesKey(error)) forbidden.push(name);
      else if (!(error instanceof Problem) || error.status === 503) throw error;
    });
  }
  return forbidden;
}

function refusesKey(error: unknown): boolean {
  return error instanceof Problem && error.particulars.code === 'stripe-key';
}

function checkWebhook({ webhookSecret }: StripeSettings, publicUrl: string): Finding {
  const address = new URL('/api/webhooks/stripe', publicUrl).href;
  if (webhookSecret) return { subject: 'Stripe webhook', state: 'ok', says: `Expected at ${address}.` };
  return {
    subject: 'Stripe webhook',
    state: 'warning',
    says: 'There is no signing secret, so a reader who closes the tab while paying waits for their pass.',
    fix: `Add ${address} at https://dashboard.stripe.com/webhooks, and set STRIPE_WEBHOOK_SECRET.`,
  };
}
