import type Stripe from 'stripe';

/** Any part of one of the SDK's types, at any depth. No field can be misspelt, misplaced or of another type. */
export type Part<Whole> = Whole extends string | number | boolean | null | undefined
  ? Whole
  : Whole extends (infer Item)[]
    ? Part<Item>[]
    : { [Name in keyof Whole]?: Part<Whole[Name]> };

type With<Whole, Name extends keyof Whole> = Part<Whole> & Pick<Whole, Name>;

export type Session = With<Stripe.Checkout.Session, 'id' | 'status' | 'url' | 'expires_at'>;
export type Invoice = With<Stripe.Invoice, 'id' | 'status' | 'created' | 'amount_due' | 'currency'>;
export type Event = With<Stripe.EventBase, 'id' | 'type' | 'created'>;
export type Item = With<Stripe.SubscriptionItem, 'id' | 'current_period_start' | 'current_period_end'>;
export type Subscription = With<
  Stripe.Subscription,
  'id' | 'status' | 'customer' | 'currency' | 'metadata' | 'cancel_at' | 'cancel_at_period_end' | 'trial_end'
>;
