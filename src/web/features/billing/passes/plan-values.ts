import { z } from 'zod';
import { checkPrices, planDraft, planFeatures, priceListFields } from '#contract/calls/plans.ts';
import { t } from '#contract/messages.ts';
import { lengthOf } from '#contract/pass-length.ts';
import { type Plan, renewals } from '#contract/plans.ts';
import { typedNumber } from '#web/shared/forms/typed-number.ts';

const mayBeEmpty = z
  .string()
  .trim()
  .default('')
  .transform((typed) => typed || undefined);

const typedPlan = planDraft.extend({
  trialDays: mayBeEmpty
    .transform((typed): number | string | undefined => typed)
    .pipe(planDraft.shape.trialDays),
  domain: mayBeEmpty.pipe(planDraft.shape.domain),
  renews: z
    .enum(['', ...renewals])
    .default('')
    .transform((renews) => renews || undefined),
  value: z.string().transform((value) => value || undefined),
  price: z.string().transform(typedNumber).pipe(planDraft.shape.price),
  features: z
    .string()
    .transform((lines) => lines.split('\n'))
    .pipe(planFeatures),
});

/** The plans as the form holds them: everything is text, and features are one a line. */
export const planValues = priceListFields.extend({ plans: z.array(typedPlan) }).superRefine(checkPrices);
export type PlanValues = z.input<typeof planValues>;
export type TypedPlan = PlanValues['plans'][number];

export function blankPlan(): TypedPlan {
  return {
    value: '',
    label: '',
    tier: t('Standard'),
    price: '',
    renews: '',
    trialDays: '',
    domain: '',
    length: '30',
    unit: 'day',
    features: '',
    button: t('Subscribe'),
  };
}

export function valuesOfPlans(plans: Plan[]): PlanValues {
  return {
    currency: plans[0]?.currency ?? '',
    plans: plans.map(
      ({ value, label, tier, price, minutes, features, button, renews, trialDays, domain = '' }) => {
        const { length, unit } = lengthOf(minutes);
        const typed = { price: String(price), length: String(length), features: features.join('\n') };
        return {
          value,
          label,
          tier,
          unit,
          button,
          renews: renews ?? '',
          trialDays: String(trialDays ?? ''),
          domain,
          ...typed,
        };
      },
    ),
  };
}
