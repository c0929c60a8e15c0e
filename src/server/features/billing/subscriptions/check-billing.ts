import type Stripe from 'stripe';
import { z } from 'zod';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { forbiddenWrites } from '#server/features/billing/passes/stripe/check-stripe.ts';
import { withSnapshot } from '#server/platform/database/snapshot.ts';
import type { Finding } from '#server/platform/finding.ts';
import { createLog } from '#server/platform/log.ts';
import { errorMessage } from '#server/platform/operator-error.ts';
import type { Settings } from '#server/platform/settings.ts';

const listed = z.object({ data: z.array(z.unknown()) });
const taxSettings = z.object({
  status: z.string(),
  defaults: z.object({ tax_behavior: z.string().nullable() }),
});
const taxPage = 'https://dashboard.stripe.com/settings/tax';
const keyFix =
  'A restricted key must write Checkout Sessions, Subscriptions, Products, Coupons and the Customer portal, and read Invoices and Events.';
const writtenPaths = {
  'Checkout Sessions': '/v1/checkout/sessions',
  Products: '/v1/products',
  'the Customer portal': '/v1/billing_portal/sessions',
};

/** A paper that only sells passes hears nothing of this. */
export async function checkBilling(settings: Settings): Promise<Finding[]> {
  const { stripe: keys, timeoutMs } = settings.services;
  if (!keys) return [];
  // What is wrong with the database is another check's to say.
  const site = await withSnapshot(settings, createLog('silent'), readSettings).catch(() => undefined);
  const { createStripeClient } = await import('#server/features/billing/passes/stripe/client.ts');
  const stripe = createStripeClient(keys, timeoutMs);
  return [
    ...(site?.support.isOn || site?.plans.some(({ renews }) => renews) ? [await checkKey(stripe)] : []),
    ...(site?.collectsTax ? [await checkTax(stripe)] : []),
  ];
}

async function checkKey(stripe: Stripe): Promise<Finding> {
  const subject = 'Stripe Billing';
  const { askStripe } = await import('#server/features/billing/passes/stripe/client.ts');
  try {
    for (const resource of [stripe.subscriptions, stripe.invoices, stripe.events]) {
      await askStripe(resource.list({ limit: 1 }), listed);
    }
    const forbidden = await forbiddenWrites(stripe, writtenPaths);
    if (forbidden.length === 0)
      return { subject, state: 'ok', says: 'The secret key can sell subscriptions.' };
    return {
      subject,
      state: 'failed',
      says: `The secret key may not write ${forbidden.join(' or ')}.`,
      fix: keyFix,
    };
  } catch (error) {
    return { subject, state: 'failed', says: errorMessage(error), fix: keyFix };
  }
}

/** Without a registration Stripe collects nothing, and does not say so. */
async function checkTax(stripe: Stripe): Promise<Finding> {
  const subject = 'Stripe Tax';
  const failed = (says: string, fix: string): Finding => ({ subject, state: 'failed', says, fix });
  const { askStripe } = await import('#server/features/billing/passes/stripe/client.ts');
  try {
    const { status, defaults } = await askStripe(stripe.tax.settings.retrieve(), taxSettings);
    if (status !== 'active') {
      return failed(
        'Tax is switched on, but Stripe lacks your head office.',
        `Give its address at ${taxPage}.`,
      );
    }
    if (!defaults.tax_behavior) {
      return failed('Stripe does not know whether your prices include tax.', `Say so at ${taxPage}.`);
    }
    const { data } = await askStripe(stripe.tax.registrations.list({ status: 'active', limit: 1 }), listed);
    if (data.length > 0) return { subject, state: 'ok', says: 'Tax is collected where you are registered.' };
    return failed(
      'Tax is switched on, but with no registration none is collected.',
      `Add one at ${taxPage}.`,
    );
  } catch (error) {
    return failed(errorMessage(error), 'A restricted key must read Tax Settings and Registrations.');
  }
}
