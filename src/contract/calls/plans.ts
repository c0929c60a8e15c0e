import { z } from 'zod';
import type { Calls } from '../call.ts';
import { asSeen, requiredText, storableText, versioned, wholeNumber } from '../fields.ts';
import { countCharacters } from '../graphemes.ts';
import { limits } from '../limits.ts';
import { currencies, priceFault } from '../money.ts';
import { greatestLength, lengthUnits } from '../pass-length.ts';
import { plan } from './passes.ts';

export const mostPlans = 6;
const mostFeatures = 8;
/** A tier is a badge and a button one line, on a card that is a third of a page wide. */
const shortLabel = 24;

export const passLength = z.object({
  length: wholeNumber('Length', greatestLength),
  unit: z.enum(lengthUnits, { error: 'Unit must be minute, hour or day' }),
});

export const planFeatures = z
  .array(z.string({ error: 'Features must be text' }).overwrite(storableText), {
    error: 'Features must be a list',
  })
  .overwrite((features) => [...new Set(features.filter(Boolean))])
  .refine((features) => features.length <= mostFeatures, `A plan can list at most ${mostFeatures} features`)
  .refine(
    (features) => features.every((feature) => countCharacters(feature) <= limits.name),
    `A feature must not exceed ${limits.name} characters`,
  );

export const planDraft = passLength.extend({
  value: requiredText('value', limits.name)
    .optional()
    .describe('Names the plan that this one replaces. A new plan leaves it out.'),
  label: requiredText('Label', limits.name),
  tier: requiredText('Tier', shortLabel),
  price: z.number({ error: 'Price must be a number, like 4.50' }).describe('In major units.'),
  features: planFeatures,
  button: requiredText('Button', shortLabel),
});

export const priceListFields = z.object({
  currency: z
    .string({ error: 'Currency field is required' })
    .toLowerCase()
    .refine((code) => currencies.includes(code), {
      error: 'Currency must be one that Stripe charges in, like usd',
      abort: true,
    }),
  plans: z
    .array(planDraft, { error: 'plans must be a list' })
    .min(1, 'Keep at least one plan')
    .max(mostPlans, `There can be at most ${mostPlans} plans`),
});
export type PriceList = z.output<typeof priceListFields>;

/** Prices differ from each other, because a client may name a plan by its price alone. */
export function checkPrices({ currency, plans }: PriceList, context: z.RefinementCtx): void {
  for (const [index, { price }] of plans.entries()) {
    const twin = plans.slice(0, index).find((earlier) => earlier.price === price);
    const message = priceFault(price, currency) ?? (twin && `Price must differ from that of ${twin.label}`);
    if (message) context.addIssue({ code: 'custom', path: ['plans', index, 'price'], message });
  }
}

const offer = versioned.extend({ plans: z.array(plan) });
export type Offer = z.output<typeof offer>;

export const planCalls = {
  'GET /plans': { summary: 'The plans, to be edited', access: 'money.manage', answer: offer },
  'PUT /plans': {
    summary: 'Replace the plans and their currency. Payments that have started keep their price',
    access: 'money.manage',
    body: priceListFields.extend(asSeen.shape).superRefine(checkPrices),
    answer: z.array(plan),
  },
} as const satisfies Calls;
