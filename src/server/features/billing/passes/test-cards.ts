import { msg, t } from '#contract/messages.ts';
import { invalidField, Problem } from '#server/platform/http/problem.ts';

const goodCards = ['4242424242424242', '5555555555554444'];
const failsWhenCharged = '4000000000000341';
const declinedCards = new Map([
  ['4000000000000002', msg('Your card was declined.')],
  ['4000000000009995', msg('Your card has insufficient funds.')],
  ['4000000000000069', msg('Your card has expired.')],
]);

/** Takes one of Stripe's test numbers for later, and says whether its charges will succeed. */
export function saveCard(card: string): boolean {
  const number = card.replace(/[\s-]/g, '');
  const refusal = declinedCards.get(number);
  if (refusal) throw new Problem(402, t(refusal), { code: 'card_declined' });
  if (number !== failsWhenCharged && !goodCards.includes(number))
    throw invalidField('card', t('Your card number is not one of the test numbers.'));
  return number !== failsWhenCharged;
}

export function declined(): Problem {
  return new Problem(402, t('Your card was declined.'), { code: 'card_declined' });
}

export function lapsed(): Problem {
  return new Problem(409, t('This payment has lapsed, and nothing was charged. Please try again.'));
}
