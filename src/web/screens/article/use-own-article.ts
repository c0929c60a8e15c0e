import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import { api } from '#web/api/api.ts';
import { useSession } from '#web/shared/session/session.tsx';

interface OwnArticle {
  article: ArticleDetails;
  failure?: UseQueryResult;
}

/** A shared page locks a premium article for every member, so its author fetches the rest afterwards. */
export function useOwnArticle(shared: ArticleDetails): OwnArticle {
  const { me } = useSession();
  const isLockedOut = shared.locked && me !== undefined && me._id === shared.authorId;
  const query = useQuery({
    queryKey: ['ownArticle', shared._id, me?._id],
    queryFn: () => api('GET /approvedArticles/:id', { params: { id: shared._id } }),
    enabled: isLockedOut,
  });
  if (!isLockedOut) return { article: shared };
  if (query.data) return { article: query.data };
  return { article: shared, failure: query.error ? query : undefined };
}
