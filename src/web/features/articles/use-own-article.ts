import { useQuery } from '@tanstack/react-query';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import { api } from '#web/api/api.ts';
import { useSession } from '#web/features/accounts/session.tsx';

export interface LoadFailure {
  message: string;
  retry: () => void;
}

/** A shared page locks a premium article for every member, so its author fetches the rest afterwards. */
export function useOwnArticle(shared: ArticleDetails): { article: ArticleDetails; failure?: LoadFailure } {
  const { me } = useSession();
  const isLockedOut = shared.locked && me !== undefined && me._id === shared.authorId;
  const { data, error, refetch } = useQuery({
    queryKey: ['ownArticle', shared._id, me?._id],
    queryFn: () => api('GET /approvedArticles/:id', { params: { id: shared._id } }),
    enabled: isLockedOut,
  });
  if (!isLockedOut) return { article: shared };
  if (data) return { article: data };
  return {
    article: shared,
    failure: error ? { message: error.message, retry: () => void refetch() } : undefined,
  };
}
