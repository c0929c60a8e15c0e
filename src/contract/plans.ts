export const renewals = ['month', 'year'] as const;
export type Renewal = (typeof renewals)[number];

export interface Plan {
  value: string;
  label: string;
  tier: string;
  /** In major units, for people. What is charged and stored is `amount`. */
  price: number;
  /** In the currency's minor unit. */
  amount: number;
  currency: string;
  period: string;
  minutes: number;
  features: string[];
  button: string;
  /** Such a plan is subscribed to, and its `minutes` are only a rough length. */
  renews?: Renewal;
}

const minutesPerDay = 24 * 60;

// verbatim: a new site's own content, which its owner rewrites
export const defaultPlans: Plan[] = [
  {
    value: '1minute',
    label: '1 Minute Plan',
    tier: 'Basic Plan',
    price: 5,
    amount: 500,
    currency: 'usd',
    period: '1 Minute',
    minutes: 1,
    features: ['Quick updates', 'Fast read'],
    button: 'Get Started',
  },
  {
    value: '5days',
    label: '5 Days Plan',
    tier: 'Standard',
    price: 20,
    amount: 2000,
    currency: 'usd',
    period: '5 Days',
    minutes: 5 * minutesPerDay,
    features: ['Daily highlights', 'Brief stories'],
    button: 'Upgrade Now',
  },
  {
    value: '10days',
    label: '10 Days Plan',
    tier: 'Premium',
    price: 35,
    amount: 3500,
    currency: 'usd',
    period: '10 Days',
    minutes: 10 * minutesPerDay,
    features: ['In-depth', 'Comprehensive coverage'],
    button: 'Go Premium',
  },
];
