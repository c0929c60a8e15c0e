import { useQuery } from '@tanstack/react-query';
import type { Candidate } from '#contract/calls/bylines.ts';
import { quietApi } from '#web/api/api.ts';

const pauseMs = 150;

/** Those who fit what is typed; undefined until they are known. */
export function useCandidates(search: string): { found: Candidate[] | undefined; hasFailed: boolean } {
  const { data, isError } = useQuery({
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
  return { found: isError ? [] : data, hasFailed: isError };
}
