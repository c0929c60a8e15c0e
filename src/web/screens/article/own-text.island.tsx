import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ArticleBody } from '#web/features/newsroom/articles/article-text.tsx';
import { personalIsland } from '#web/shared/session/personal-island.tsx';
import { useSession } from '#web/shared/session/session.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';

/** A shared page locks a premium article for every member, so its author fetches the rest afterwards. */
function OwnText({ articleId, authorId }: { articleId: string; authorId: string }): ReactNode {
  const isOwn = useSession().me?._id === authorId;
  const query = useQuery({
    queryKey: ['ownArticle', articleId],
    queryFn: () => api('GET /approvedArticles/:id', { params: { id: articleId } }),
    enabled: isOwn,
  });
  if (!query.data && !query.error) return null;
  return (
    <div data-own-text="">
      {query.data ? (
        <ArticleBody article={query.data} />
      ) : (
        <RetryNotice title={t('The rest of your article could not be loaded')} query={query} />
      )}
    </div>
  );
}

export default personalIsland('own-text', OwnText, { wakes: 'load' });
