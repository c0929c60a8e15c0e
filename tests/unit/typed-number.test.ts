import { expect, test } from 'vitest';
import { defaultPlans } from '#contract/plans.ts';
import { inLanguage } from '#server/platform/in-language.ts';
import { planValues, valuesOfPlans } from '#web/features/billing/passes/plan-values.ts';
import { typedNumber } from '#web/shared/forms/typed-number.ts';

const typedIn = (tag, work) => inLanguage({ tag, direction: 'ltr', messages: {} }, work);

test.each([
  ['en', ' 4.50 ', 4.5],
  ['en', '4,50', NaN],
  ['en', '1,500', NaN],
  ['de', '4,50', 4.5],
  ['de', '4.5', 4.5],
  ['de', '1.500', NaN],
  ['de', '1,500', NaN],
  ['fr', '', NaN],
  ['ar', '٤٫٥٠', 4.5],
  ['ja', '５００', 500],
])('in %s, “%s” is read as %d', (tag, typed, number) => {
  expect(typedIn(tag, () => typedNumber(typed))).toBe(number);
});

test('a plan’s price takes the decimal comma of the admin’s language', () => {
  const { currency, plans } = valuesOfPlans(defaultPlans);
  const read = (tag) =>
    typedIn(tag, () => planValues.safeParse({ currency, plans: [{ ...plans[0], price: '4,50' }] }));
  expect(read('es').data.plans[0].price).toBe(4.5);
  expect(read('en').error.issues.map(({ message }) => message)).toEqual([
    'Price must be a number, like 4.50',
  ]);
});
