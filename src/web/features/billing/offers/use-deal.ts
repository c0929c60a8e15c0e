import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import type { Quote } from '#contract/calls/offers.ts';
import type { Plan } from '#contract/plans.ts';
import { quietApi } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';

export interface Deal {
  plan: Plan | undefined;
  /** False until the reader has been shown the price, and for a plan that is not theirs to buy. */
  isPayable: boolean;
  quote: Quote | undefined;
  /** The one to pay with. */
  code: string | undefined;
  /** The address names a code that does not work. */
  refused: { code: string; cause: string } | undefined;
  planRefusal: string | undefined;
  /** A question that got no answer. */
  failed: UseQueryResult<Quote> | undefined;
}

/** What a plan costs this reader, with the code that the address carries. */
export function useDeal(plan: Plan | undefined): Deal {
  const [search] = useSearchParams();
  const named = search.get('code')?.trim() || undefined;
  const plain = useQuote(plan?.value);
  const coded = useQuote(named && plan?.value, named);
  const cause = faultIn(coded.error, 'code');
  const deciding = named && !cause ? coded : plain;
  const planRefusal = faultIn(deciding.error, 'plan');
  // The list price needs no asking, so a paper without offers never waits for a quote.
  const needsQuote = plan !== undefined && Boolean(named ?? plan.trialDays ?? plan.domain);
  return {
    plan,
    isPayable: !needsQuote || deciding.isSuccess,
    quote: deciding.data,
    code: coded.data?.offer?.code,
    refused: named && cause ? { code: named, cause } : undefined,
    planRefusal: needsQuote ? planRefusal : undefined,
    failed: needsQuote && deciding.isError && !planRefusal ? deciding : undefined,
  };
}

function useQuote(plan = '', code?: string): UseQueryResult<Quote> {
  return useQuery({
    queryKey: ['quote', plan, code],
    queryFn: () => quietApi('GET /quote', { query: { plan, code } }),
    enabled: plan !== '',
    staleTime: Infinity,
    gcTime: 0,
    // Only a refusal is asked about again, since the reader may have verified their address meanwhile.
    refetchOnWindowFocus: ({ state }) => state.error instanceof ApiError && state.error.code === 'kept-plan',
    refetchOnReconnect: false,
  });
}

function faultIn(error: Error | null, field: string): string | undefined {
  return error instanceof ApiError ? error.errors[field] : undefined;
}
