import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Finds } from '#contract/calls/dashboard.ts';
import { quietApi } from '#web/api/api.ts';
import { failureMessage } from '#web/ui/failure-message.ts';

const pauseMs = 120;

/** While `isBehind`, the finds are those of earlier typing. A refusal takes nobody from their page. */
export function useFinds(typed: string): { finds?: Finds; isBehind: boolean; failure?: string } {
  const [q, setAsked] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setAsked(typed), pauseMs);
    return () => clearTimeout(timer);
  }, [typed]);

  const { data, error, isFetching } = useQuery({
    queryKey: ['finds', q],
    queryFn: () => quietApi('GET /dashboard/finds', { query: { q } }),
    enabled: q !== '',
    placeholderData: keepPreviousData,
    networkMode: 'always',
    retry: false,
    gcTime: 0,
  });
  if (typed === '') return { isBehind: false };
  return {
    finds: data,
    isBehind: q !== typed || isFetching,
    failure: error ? failureMessage(error) : undefined,
  };
}
