import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { standingOf } from '#contract/article-status.ts';
import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { Notice } from '#web/ui/notice.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';

/** Why the desk sent the text back, in view of whoever revises it. */
export function VerdictNotice({ article }: { article: Manuscript }): ReactNode {
  const standing = standingOf(article);
  if (standing === 'changesRequested') return <RequestedChanges articleId={article._id} />;
  if (standing !== 'decline') return null;
  return (
    <Verdict title={article.revisionStatus ? t('This edit was declined.') : t('This article was declined.')}>
      {article.declineReason || t('No reason provided.')}
    </Verdict>
  );
}

function RequestedChanges({ articleId: id }: { articleId: string }): ReactNode {
  const notes = useQuery({
    queryKey: ['notes', id],
    queryFn: () => api('GET /articles/:id/notes', { params: { id } }),
    gcTime: 0,
  });
  if (notes.isError)
    return <RetryNotice title={t('The editors’ request could not be loaded.')} query={notes} />;
  // The request is a note like any other, and an editor may have added to it.
  const fromDesk = notes.data?.filter(({ isFromDesk }) => isFromDesk).map(({ text }) => text);
  return (
    <Verdict title={t('The editors asked for changes.')}>
      {fromDesk?.toReversed().join('\n\n') ?? '\u00A0'}
    </Verdict>
  );
}

function Verdict({ title, children }: { title: string; children: string }): ReactNode {
  return (
    <Notice kind="pending" title={title}>
      <p dir="auto" className="whitespace-pre-line wrap-anywhere">
        {children}
      </p>
    </Notice>
  );
}
