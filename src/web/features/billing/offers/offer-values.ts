import { z } from 'zod';
import { offerFields } from '#contract/calls/offers.ts';
import { typedNumber } from '#web/shared/forms/typed-number.ts';

const typedOffer = z.object({
  code: z.string(),
  plan: z.string(),
  gives: z.enum(['percentOff', 'priceOff', 'trialDays']),
  percentOff: z.string(),
  priceOff: z.string(),
  trialDays: z.string(),
  duration: z.enum(['once', 'months', 'forever']),
  months: z.string(),
  lastDay: z.string(),
  mostUses: z.string(),
  domain: z.string(),
});
export type OfferValues = z.input<typeof typedOffer>;

/** Everything in the form is text. What is empty or out of sight is left out. */
export const offerValues = typedOffer
  .transform(({ code, gives, duration, ...typed }): z.input<typeof offerFields> => ({
    code,
    [gives]: typedNumber(typed[gives]),
    ...(gives !== 'trialDays' && { duration, months: duration === 'months' ? typed.months : undefined }),
    plan: typed.plan || undefined,
    lastDay: typed.lastDay || undefined,
    mostUses: typed.mostUses.trim() || undefined,
    domain: typed.domain.trim() || undefined,
  }))
  .pipe(offerFields);

export const blankOffer: OfferValues = {
  code: '',
  plan: '',
  gives: 'percentOff',
  percentOff: '',
  priceOff: '',
  trialDays: '',
  duration: 'once',
  months: '3',
  lastDay: '',
  mostUses: '',
  domain: '',
};
