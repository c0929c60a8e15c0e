import type Stripe from 'stripe';
import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { stripeLocale } from '#contract/stripe-locale.ts';
import { second } from '#server/platform/clock.ts';
import { versionOf } from '#server/platform/content-version.ts';
import { conflict, Problem } from '#server/platform/http/problem.ts';
import { UnknownIntent } from '../gateway.ts';
import type { CheckoutReport, Discount, Order, Price, SubscriptionGateway } from '../subscription-gateway.ts';
import {
  identified,
  invoice,
  namesASubscription,
  paidInvoiceOf,
  reportOf,
  subscription,
  time,
} from './billing-shapes.ts';
import { askStripe, everyPage, unless } from './client.ts';

const session = identified.extend({
  status: z.enum(['open', 'complete', 'expired']),
  url: z.string().nullable(),
  subscription: z.string().nullable(),
});
const linked = identified.extend({ url: z.string() });
const preview = z.object({ amount_due: z.number() });
const event = identified.extend({ created: time }).loose();
const configuration = identified.extend({ metadata: z.record(z.string(), z.string()).nullable() });

const changeTypes = [
  'checkout.session.completed',
  'customer.subscription.updated',
  'customer.subscription.deleted',
  'customer.subscription.paused',
  'customer.subscription.resumed',
  'invoice.paid',
];

export function createStripeBilling(stripe: Stripe): SubscriptionGateway {
  const read = (id: string): Promise<z.output<typeof subscription>> =>
    askStripe(stripe.subscriptions.retrieve(id, { expand: ['latest_invoice'] }), subscription);
  const update = (id: string, changes: Stripe.SubscriptionUpdateParams): Promise<unknown> =>
    askStripe(stripe.subscriptions.update(id, changes), identified).catch(async (error: unknown) => {
      const hasJustEnded = error instanceof Problem && error.status === 502 && (await read(id)).ended_at;
      throw hasJustEnded ? conflict(t('This subscription has ended. You can start a new one.')) : error;
    });

  async function readCheckout(id: string): Promise<CheckoutReport> {
    const {
      status,
      url,
      subscription: gatewayId,
    } = await askStripe(stripe.checkout.sessions.retrieve(id), session);
    if (status === 'expired') return { state: status };
    return gatewayId && status === 'complete'
      ? { state: status, gatewayId }
      : { state: 'open', wayToPay: { url: url ?? '' } };
  }

  async function createCheckout(whole: Order): ReturnType<SubscriptionGateway['createCheckout']> {
    const { subscriptionId, customerId, discount, ...order } = whole;
    const request = stripe.checkout.sessions.create(
      {
        mode: 'subscription',
        client_reference_id: subscriptionId,
        ...(customerId ? { customer: customerId } : { customer_email: order.email }),
        // Tax needs an address, which an earlier customer may lack.
        customer_update: customerId && order.collectsTax ? { address: 'auto' } : undefined,
        line_items: [{ price_data: await priceData(stripe, order), quantity: order.quantity ?? 1 }],
        discounts: discount && [{ coupon: await couponFor(stripe, discount, order.currency) }],
        automatic_tax: { enabled: order.collectsTax },
        subscription_data: {
          metadata: { broadsheet_subscription: subscriptionId, ...namesOf(order) },
          trial_period_days: order.trialDays || undefined,
        },
        locale: stripeLocale('pages'),
        success_url: order.doneUrl,
        cancel_url: order.backUrl,
      },
      { idempotencyKey: `checkout-${subscriptionId}${customerId ?? ''}` },
    );
    try {
      const { id, url } = await askStripe(request, linked);
      return { id, wayToPay: { url } };
    } catch (error) {
      if (!customerId || !(error instanceof UnknownIntent)) throw error;
      return createCheckout({ ...whole, customerId: null });
    }
  }

  return {
    createCheckout,

    readCheckout,

    // Stripe gives no code when it refuses because the session is no longer open.
    async expireCheckout(id) {
      await askStripe(stripe.checkout.sessions.expire(id), identified).catch(async (error: unknown) => {
        if ((await readCheckout(id)).state === 'open') throw error;
      });
    },

    readSubscription: async (id) => reportOf(await read(id)),

    async paidInvoicesOf(id) {
      const search = { subscription: id, status: 'paid' as const, expand: ['data.payments'] };
      const paid = [];
      for await (const stated of everyPage((page) => stripe.invoices.list({ ...search, ...page }), invoice)) {
        paid.unshift(paidInvoiceOf(stated) ?? []);
      }
      return paid.flat();
    },

    async subscriptionsOf(customer) {
      const search = { customer, status: 'all' as const, expand: ['data.latest_invoice'] };
      const reports = [];
      const all = everyPage((page) => stripe.subscriptions.list({ ...search, ...page }), subscription);
      for await (const stated of all) reports.push(reportOf(stated));
      return reports;
    },

    async customersAt(email) {
      const ids = [];
      for await (const { id } of everyPage((page) => stripe.customers.list({ email, ...page }), identified))
        ids.push(id);
      return ids;
    },

    async setRenewing(id, isRenewing) {
      const hasOwnDate = isRenewing && !(await read(id)).cancel_at_period_end;
      await update(id, hasOwnDate ? { cancel_at: '' } : { cancel_at_period_end: !isRenewing });
    },

    async endSubscription(id) {
      await askStripe(stripe.subscriptions.cancel(id), identified).catch(async (error: unknown) => {
        if (!(await read(id)).ended_at) throw error;
      });
    },

    async changePrice(id, price, options) {
      const { items, metadata } = await read(id);
      await update(id, {
        // An item that names no id would be added beside the present one.
        items: [
          { id: items.data[0].id, price_data: await priceData(stripe, price), quantity: price.quantity },
        ],
        metadata: namesOf(price),
        discounts: metadata.broadsheet_plan === price.plan ? undefined : '',
        proration_behavior: 'always_invoice',
        payment_behavior: options?.isRenewal ? 'allow_incomplete' : 'error_if_incomplete',
      });
    },

    async nextAmountDue(id) {
      return (await askStripe(stripe.invoices.createPreview({ subscription: id }), preview)).amount_due;
    },

    async portalFor(customer, backUrl) {
      const locale = stripeLocale('pages');
      const request = {
        customer,
        locale,
        return_url: backUrl,
        configuration: await portalConfiguration(stripe),
      };
      return (await askStripe(stripe.billingPortal.sessions.create(request), linked)).url;
    },

    async *changesSince(since) {
      const search = { created: { gte: Math.floor(since.getTime() / second) }, types: changeTypes };
      for await (const stated of everyPage((page) => stripe.events.list({ ...search, ...page }), event)) {
        const id = namesASubscription.safeParse(stated).data;
        if (id) yield { id, at: stated.created };
      }
    },
  };
}

function namesOf({ plan, planLabel }: Price): Stripe.MetadataParam {
  return { broadsheet_plan: plan, broadsheet_label: planLabel };
}

/** A product's id follows from its name, so nothing of it need be stored here. */
async function priceData(
  stripe: Stripe,
  { planLabel: name, amount, currency, renews }: Price,
): Promise<Stripe.SubscriptionUpdateParams.Item.PriceData> {
  const product = `broadsheet_${versionOf(name)}`;
  await askStripe(stripe.products.create({ id: product, name }), identified).catch(
    unless('resource_already_exists'),
  );
  return { product, currency, unit_amount: amount, recurring: { interval: renews } };
}

/** A coupon never changes, so its id follows from its terms. */
async function couponFor(stripe: Stripe, discount: Discount, currency: string): Promise<string> {
  const { percentOff, amountOff, months } = discount;
  const id = `broadsheet_${versionOf([discount.id, percentOff, amountOff, months, currency])}`;
  const request = stripe.coupons.create({
    id,
    ...(percentOff ? { percent_off: percentOff } : { amount_off: amountOff, currency }),
    ...(typeof months === 'number'
      ? { duration: 'repeating', duration_in_months: months }
      : { duration: months }),
  });
  await askStripe(request, identified).catch(unless('resource_already_exists'));
  return id;
}

/** Made here, so that an owner has nothing to set up. Plans are changed on the site, which knows who may have which. */
async function portalConfiguration(stripe: Stripe): Promise<string> {
  const { configurations } = stripe.billingPortal;
  for await (const { id, metadata } of everyPage(
    (page) => configurations.list({ active: true, ...page }),
    configuration,
  )) {
    if (metadata?.broadsheet) return id;
  }
  const request = configurations.create({
    metadata: { broadsheet: 'portal' },
    features: {
      payment_method_update: { enabled: true },
      invoice_history: { enabled: true },
      customer_update: { enabled: true, allowed_updates: ['name', 'email', 'address', 'tax_id'] },
      subscription_cancel: { enabled: true, mode: 'at_period_end' },
    },
  });
  return (await askStripe(request, identified)).id;
}
