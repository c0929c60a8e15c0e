import type Stripe from 'stripe';
import type { Entry, Ledger } from './ledger.ts';
import type { Part, Session, Subscription } from './shapes.ts';

type Given = Record<string, string | undefined>;
type Answer = (ledger: Ledger, given: Given, id: string) => object;

class Refusal extends Error {
  readonly status: number;
  readonly code: string | undefined;

  constructor(status: number, message: string, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

const answers: Record<string, Answer> = {
  'POST products'({ products }, { id = '', name }): Part<Stripe.Product> {
    if (!name) throw missing('name');
    if (products.has(id)) throw new Refusal(400, 'Product already exists.', 'resource_already_exists');
    products.add(id);
    return { id, name };
  },

  'POST coupons'({ coupons }, { id = '', duration, ...given }): Part<Stripe.Coupon> {
    if (!given.percent_off === !given.amount_off) throw missing('percent_off or amount_off');
    if (coupons.has(id)) throw new Refusal(400, 'Coupon already exists.', 'resource_already_exists');
    const uses = duration === 'forever' ? Infinity : Number(given.duration_in_months ?? 1);
    coupons.set(id, {
      percentOff: Number(given.percent_off ?? 0),
      amountOff: Number(given.amount_off ?? 0),
      uses,
    });
    return { id };
  },

  'POST checkout/sessions'(ledger, given): Session {
    if (given.mode !== 'subscription' || !given.success_url) throw missing('mode or success_url');
    const { customer } = given;
    if (customer && given.customer_email)
      throw new Refusal(400, 'Give only one of customer and customer_email.');
    if (!customer && given['customer_update[address]']) throw missing('customer');
    if (customer)
      found([...ledger.entries.values()].find(({ subscription }) => subscription.customer === customer));
    const couponId = given['discounts[0][coupon]'];
    const order = {
      ...priceIn(ledger, given, 'line_items[0]'),
      customer,
      currency: given['line_items[0][price_data][currency]'],
      trialDays: Number(given['subscription_data[trial_period_days]'] ?? 0),
      coupon: couponId === undefined ? undefined : found(ledger.coupons.get(couponId)),
      taxPercent: given['automatic_tax[enabled]'] === 'true' ? 20 : 0,
      metadata: within(given, 'subscription_data[metadata]'),
    };
    const id = ledger.newId('cs_test');
    const url = `https://checkout.stripe.com/c/pay/${id}`;
    const session: Session = {
      id,
      url,
      status: 'open',
      subscription: null,
      expires_at: ledger.now + 24 * 3600,
    };
    ledger.sessions.set(id, { session, order });
    return session;
  },

  'GET checkout/sessions/ID': (ledger, _given, id) => sessionOf(ledger, id),

  'POST checkout/sessions/ID/expire'(ledger, _given, id) {
    const session = sessionOf(ledger, id);
    if (session.status !== 'open') throw new Refusal(400, 'Only an open Checkout Session can be expired.');
    session.expires_at = ledger.now;
    return sessionOf(ledger, id);
  },

  'GET customers'({ entries }, given) {
    const own = [...entries.values()].filter(({ order }) => order.email === given.email);
    const ids = new Set(
      own.flatMap(({ subscription: { customer } }) => (typeof customer === 'string' ? customer : [])),
    );
    return pageOf(
      [...ids].map((id) => ({ id })),
      given,
    );
  },

  'GET subscriptions'({ entries }, given) {
    const own = [...entries.values()].filter(({ subscription }) => subscription.customer === given.customer);
    if (given.customer) found(own[0]);
    const listed = own.filter(({ subscription }) => given.status === 'all' || !subscription.ended_at);
    return pageOf(listed.map((entry) => shown(entry, given)).reverse(), given);
  },

  'GET subscriptions/ID': ({ entries }, given, id) => shown(found(entries.get(id)), given),

  'POST subscriptions/ID'(ledger, given, id) {
    const entry = unended(ledger, id);
    const { subscription, item } = entry;
    if (given['items[0][price_data][product]']) {
      if (given['items[0][id]'] !== item.id) throw new Refusal(400, 'The stand-in adds no second item.');
      const isPaid = ledger.changePrice(
        entry,
        priceIn(ledger, given, 'items[0]'),
        given.payment_behavior === 'allow_incomplete',
      );
      if (!isPaid) throw new Refusal(402, 'Your card was declined.', 'card_declined');
    }
    if (given.discounts === '') entry.order.coupon = undefined;
    if (given.cancel_at === '') subscription.cancel_at = null;
    if (given.cancel_at_period_end) {
      const wasSet = subscription.cancel_at_period_end;
      subscription.cancel_at_period_end = given.cancel_at_period_end === 'true';
      if (wasSet) subscription.cancel_at = null;
    }
    if (subscription.cancel_at_period_end) subscription.cancel_at = item.current_period_end;
    Object.assign(subscription.metadata, within(given, 'metadata'));
    ledger.tell('customer.subscription.updated', subscription);
    return shown(entry, given);
  },

  'DELETE subscriptions/ID'(ledger, given, id) {
    const entry = unended(ledger, id);
    ledger.end(entry);
    return shown(entry, given);
  },

  'GET invoices'({ entries }, given) {
    const all = entries.get(given.subscription ?? '')?.invoices ?? [];
    const listed = all.filter(({ status }) => status === (given.status ?? status));
    const isExpanded = given['expand[0]'] === 'data.payments';
    return pageOf(
      isExpanded ? listed : listed.map((invoice) => ({ ...invoice, payments: undefined })),
      given,
    );
  },

  'POST invoices/create_preview': (ledger, { subscription = '' }): Part<Stripe.Invoice> => ({
    amount_due: ledger.preview(unended(ledger, subscription)).amount_due,
  }),

  'GET events'({ events, now }, given) {
    const types = Object.values(within(given, 'types'));
    const since = Math.max(Number(given['created[gte]'] ?? 0), now - 30 * 24 * 3600);
    return pageOf(
      events.filter(({ type, created }) => created >= since && types.includes(type)),
      given,
    );
  },

  'GET billing_portal/configurations': ({ portals }, given) =>
    pageOf(
      portals.map((metadata, index) => ({ id: `bpc_${index}`, metadata })),
      given,
    ),

  'POST billing_portal/configurations': ({ portals }, given): Part<Stripe.BillingPortal.Configuration> => ({
    id: `bpc_${portals.push(within(given, 'metadata')) - 1}`,
  }),

  'POST billing_portal/sessions'(
    ledger,
    { customer, configuration = '' },
  ): Part<Stripe.BillingPortal.Session> {
    if (!customer) throw missing('customer');
    found(ledger.portals[Number(configuration.replace('bpc_', ''))]);
    return { id: ledger.newId('bps'), url: `https://billing.stripe.com/p/session/${customer}` };
  },

  'GET tax/settings': ({ tax }): Part<Stripe.Tax.Settings> => ({
    status: tax.hasHeadOffice ? 'active' : 'pending',
    defaults: { tax_behavior: 'exclusive' },
  }),

  'GET tax/registrations': ({ tax }, given) =>
    pageOf(
      Array.from({ length: tax.registrations }, (_, index) => ({ id: `taxreg_${index}` })),
      given,
    ),
};

/** The status and body, or undefined for a call that is not about billing. */
export function answerBilling(
  ledger: Ledger,
  call: string,
  given: Given,
  id: string,
): [number, object] | undefined {
  try {
    const body = answers[call]?.(ledger, given, id);
    return body && [200, body];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { status, code, message } = error;
    return [
      status,
      { error: { type: status === 402 ? 'card_error' : 'invalid_request_error', code, message } },
    ];
  }
}

function shown({ subscription, item, order, invoices: [latest] }: Entry, given: Given): Subscription {
  const recurring = { interval: order.interval, interval_count: order.intervalCount };
  return {
    ...subscription,
    latest_invoice: given['expand[0]']?.endsWith('latest_invoice') ? latest : latest?.id,
    items: { data: [{ ...item, quantity: order.quantity, price: { unit_amount: order.amount, recurring } }] },
  };
}

function sessionOf({ sessions, now }: Ledger, id: string): Session {
  const { session } = found(sessions.get(id));
  if (session.status === 'open' && session.expires_at <= now)
    Object.assign(session, { status: 'expired', url: null });
  return session;
}

function unended({ entries }: Ledger, id: string): Entry {
  const entry = found(entries.get(id));
  if (entry.subscription.ended_at) throw new Refusal(400, 'A canceled subscription cannot be changed.');
  return entry;
}

function priceIn(
  { products }: Ledger,
  given: Given,
  item: string,
): Pick<Entry['order'], 'amount' | 'interval' | 'quantity'> {
  if (!products.has(given[`${item}[price_data][product]`] ?? '')) found(undefined);
  return {
    amount: Number(given[`${item}[price_data][unit_amount]`]),
    interval: given[`${item}[price_data][recurring][interval]`] === 'year' ? 'year' : 'month',
    quantity: Number(given[`${item}[quantity]`] ?? 1),
  };
}

/** The parameters `name[key]`, by their keys. */
function within(given: Given, name: string): Record<string, string> {
  const inner = Object.entries(given).filter(([key]) => key.startsWith(`${name}[`));
  return Object.fromEntries(inner.map(([key, value = '']) => [key.slice(name.length + 1, -1), value]));
}

function pageOf<Item extends { id: string }>(
  newestFirst: Item[],
  { starting_after: after, limit = '10' }: Given,
): Omit<Stripe.ApiList<Item>, 'url'> {
  const rest = newestFirst.slice(newestFirst.findIndex(({ id }) => id === after) + 1);
  return { object: 'list', data: rest.slice(0, Number(limit)), has_more: rest.length > Number(limit) };
}

function found<Found>(thing: Found | undefined): Found {
  if (thing === undefined) throw new Refusal(404, 'No such object.', 'resource_missing');
  return thing;
}

function missing(name: string): Refusal {
  return new Refusal(400, `Missing required param: ${name}.`, 'parameter_missing');
}
