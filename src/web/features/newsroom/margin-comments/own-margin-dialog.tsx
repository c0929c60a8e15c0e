import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { findPassage } from '#contract/anchors/find-passage.ts';
import type { Answer } from '#contract/api.ts';
import { t } from '#contract/messages.ts';
import { asLines } from '#contract/plain-text.ts';
import { api } from '#web/api/api.ts';
import { useArticleInAddress } from '#web/features/newsroom/notes/notes-link.tsx';
import { useSession } from '#web/shared/session/session.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { Thread } from './thread.tsx';
import { anchorsOf, useThreads } from './use-threads.ts';

/** The margin comments of the article that `?margin=` names, for an author who has no story editor. */
export function OwnMarginDialog(): ReactNode {
  const { id, close } = useArticleInAddress('margin');
  const { me } = useSession();
  return id && me && <MarginDialog key={id} id={id} myId={me._id} onClose={close} />;
}

function MarginDialog({ id, myId, onClose }: { id: string; myId: string; onClose: () => void }): ReactNode {
  const query = useThreads({ kind: 'article', id });
  const threads = query.data;
  const { data: article } = useQuery({
    queryKey: ['commentedArticle', id],
    queryFn: () => readNewestVersion(id),
    gcTime: 0,
  });
  const gone = useMemo(() => {
    const text = article && asLines(article.articleDescription);
    return threads?.filter((thread) => text !== undefined && !findPassage(text, anchorsOf(thread)));
  }, [article, threads]);

  return (
    <Dialog title={t('Margin comments')} description={article?.articleTitle} onClose={onClose}>
      {query.isPending && <Spinner />}
      <RetryNotice title={t('The margin comments could not be loaded.')} query={query} />
      {threads?.length === 0 && <p className="text-sm text-muted">{t('No margin comments yet.')}</p>}
      <ul>
        {threads?.map((thread) => (
          <li key={thread._id} className="border-t pt-4 pb-1">
            <Thread thread={thread} myId={myId} isGone={gone?.includes(thread) === true} />
          </li>
        ))}
      </ul>
      <p className="small-print mt-2">{t('Only the author and the editors see margin comments.')}</p>
    </Dialog>
  );
}

/** Through its history, since a reader has no call for one article and this one may be on another page of the list. */
async function readNewestVersion(articleId: string): Promise<Answer<'GET /draftHistory/:id'>> {
  const history = await api('GET /draftHistory', { query: { articleId } });
  const id = history.find(({ reason }) => reason === 'submitted')?._id ?? '';
  return api('GET /draftHistory/:id', { params: { id } });
}
