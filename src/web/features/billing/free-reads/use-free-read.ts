import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { FreeRead } from '#contract/calls/free-reads.ts';
import { api } from '#web/api/api.ts';

export function freeReadKey(articleId: string): string[] {
  return ['freeRead', articleId];
}

/** The islands of a page share the answer, and so all learn when one is spent. */
export function useFreeRead(articleId: string, enabled: boolean): UseQueryResult<FreeRead> {
  return useQuery({
    queryKey: freeReadKey(articleId),
    queryFn: () => api('GET /approvedArticles/:id/freeRead', { params: { id: articleId } }),
    enabled,
  });
}
