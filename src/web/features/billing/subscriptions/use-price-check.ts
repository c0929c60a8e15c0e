import { useQueryClient } from '@tanstack/react-query';
import { t } from '#contract/messages.ts';
import type { Plan } from '#contract/plans.ts';
import { priceInWords } from '#contract/rhythms.ts';
import { api } from '#web/api/api.ts';
import { useSession } from '#web/shared/session/session.tsx';

const terms = ['amount', 'currency', 'renews', 'trialDays'] as const;

/**
 * The server charges today's price, and a page may have been open for long. Gives a function that shows the new
 * terms and throws, if they are not those that the reader saw. A plan that has gone is the server's to refuse.
 */
export function usePriceCheck(): (seen: Plan | undefined) => Promise<void> {
  const queries = useQueryClient();
  const { refresh } = useSession();
  return async (seen) => {
    const plan = (await api('GET /site')).plans.find(({ value, renews }) => renews && value === seen?.value);
    if (!plan || terms.every((term) => plan[term] === seen?.[term])) return;
    await Promise.all([refresh(), queries.invalidateQueries({ queryKey: ['quote'] })]);
    throw new Error(
      t('This plan has just changed, and costs {price}. Nothing was charged. Check it before you go on.', {
        price: priceInWords(plan),
      }),
    );
  };
}
