import type Stripe from 'stripe';

/** The parameters that the stand-in takes. The compiler admits only those of the SDK; `true` ends the checking. */
type Taken<Params> = { [Name in keyof Params]?: true | Taken<Inner<NonNullable<Params[Name]>>> };
type Inner<Value> = Value extends (infer Item)[] ? Item : Extract<Value, object>;

const paging = { limit: true, starting_after: true } as const;
const search = { ...paging, created: { gte: true } } as const;
const price = { product: true, currency: true, unit_amount: true, recurring: { interval: true } } as const;

const taken: Record<string, object> = {
  'POST payment_intents': {
    amount: true,
    currency: true,
    description: true,
    metadata: true,
    allowed_payment_method_types: true,
  } satisfies Taken<Stripe.PaymentIntentCreateParams>,
  'GET payment_intents': paging satisfies Taken<Stripe.PaymentIntentListParams>,
  'GET payment_intents/ID': { expand: true } satisfies Taken<Stripe.PaymentIntentRetrieveParams>,
  'POST payment_intents/ID/cancel': {
    cancellation_reason: true,
  } satisfies Taken<Stripe.PaymentIntentCancelParams>,
  'POST refunds': { payment_intent: true } satisfies Taken<Stripe.RefundCreateParams>,
  'GET refunds': search satisfies Taken<Stripe.RefundListParams>,
  'GET disputes': { ...search, payment_intent: true } satisfies Taken<Stripe.DisputeListParams>,
  'POST products': { id: true, name: true } satisfies Taken<Stripe.ProductCreateParams>,
  'POST coupons': {
    id: true,
    percent_off: true,
    amount_off: true,
    currency: true,
    duration: true,
    duration_in_months: true,
  } satisfies Taken<Stripe.CouponCreateParams>,
  'POST checkout/sessions': {
    mode: true,
    client_reference_id: true,
    customer: true,
    customer_email: true,
    customer_update: { address: true },
    line_items: { price_data: price, quantity: true },
    discounts: { coupon: true },
    automatic_tax: { enabled: true },
    subscription_data: { metadata: true, trial_period_days: true },
    locale: true,
    success_url: true,
    cancel_url: true,
  } satisfies Taken<Stripe.Checkout.SessionCreateParams>,
  'GET checkout/sessions/ID': {},
  'POST checkout/sessions/ID/expire': {},
  'GET customers': { ...paging, email: true } satisfies Taken<Stripe.CustomerListParams>,
  'GET subscriptions': {
    ...paging,
    customer: true,
    status: true,
    expand: true,
  } satisfies Taken<Stripe.SubscriptionListParams>,
  'GET subscriptions/ID': { expand: true } satisfies Taken<Stripe.SubscriptionRetrieveParams>,
  'POST subscriptions/ID': {
    cancel_at: true,
    cancel_at_period_end: true,
    items: { id: true, price_data: price, quantity: true },
    metadata: true,
    discounts: true,
    proration_behavior: true,
    payment_behavior: true,
  } satisfies Taken<Stripe.SubscriptionUpdateParams>,
  'DELETE subscriptions/ID': {},
  'GET invoices': {
    ...paging,
    subscription: true,
    status: true,
    expand: true,
  } satisfies Taken<Stripe.InvoiceListParams>,
  'POST invoices/create_preview': { subscription: true } satisfies Taken<Stripe.InvoiceCreatePreviewParams>,
  'GET events': { ...search, types: true } satisfies Taken<Stripe.EventListParams>,
  'GET billing_portal/configurations': {
    ...paging,
    active: true,
  } satisfies Taken<Stripe.BillingPortal.ConfigurationListParams>,
  'POST billing_portal/configurations': {
    metadata: true,
    features: {
      payment_method_update: { enabled: true },
      invoice_history: { enabled: true },
      customer_update: { enabled: true, allowed_updates: true },
      subscription_cancel: { enabled: true, mode: true },
    },
  } satisfies Taken<Stripe.BillingPortal.ConfigurationCreateParams>,
  'POST billing_portal/sessions': {
    customer: true,
    locale: true,
    return_url: true,
    configuration: true,
  } satisfies Taken<Stripe.BillingPortal.SessionCreateParams>,
  'GET tax/settings': {},
  'GET tax/registrations': { ...paging, status: true } satisfies Taken<Stripe.Tax.RegistrationListParams>,
};

/** A request's call, such as 'GET subscriptions/ID', and the id in its path. */
export function routeOf(method: string, path: string): { call: string; id: string } {
  const [, resource, id = '', action = ''] =
    /^\/v1\/((?:checkout\/|billing_portal\/|tax\/|invoices\/)?\w+)(?:\/([^/]+))?(\/\w+)?$/.exec(path) ?? [];
  return { call: `${method} ${resource}${id && '/ID'}${action}`, id };
}

/** Why Stripe would refuse the request unread, if it would. */
export function faultIn(call: string, given: Record<string, string>): string | undefined {
  const known = taken[call];
  if (!known) return `Unrecognized request URL (${call})`;
  const unknown = Object.keys(given).find((name) => !isTaken(known, name.match(/[a-z_][\w]*/gi) ?? []));
  return unknown && `Received unknown parameter: ${unknown}`;
}

function isTaken(known: unknown, [name, ...rest]: string[]): boolean {
  if (known === true) return true;
  return name !== undefined && known instanceof Object && isTaken(Reflect.get(known, name), rest);
}
