import { useQuery } from '@tanstack/react-query';
import type { Candidate } from '#contract/calls/bylines.ts';
import { quietApi } from '#web/api/api.ts';

const pauseMs = 150;

interface Candidates {
  /** Undefined until they are known. */
  found: Candidate[] | undefined;
  hasFailed: boolean;
  /** Waits for the answer that is under way. */
  awaitFound: () => Promise<Candidate[] | undefined>;
}

/** Those who fit what is typed. */
export function useCandidates(search: string): Candidates {
  const { data, isError, refetch } = useQuery({
    queryKey: ['bylineCandidates', search],
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
      signal.throwIfAborted();
      return quietApi('GET /bylineCandidates', { query: { search } });
    },
    enabled: search !== '',
    networkMode: 'always',
    retry: false,
    gcTime: 0,
  });
  return {
    found: isError ? [] : data,
    hasFailed: isError,
    awaitFound: async () => (await refetch({ cancelRefetch: false })).data,
  };
}
