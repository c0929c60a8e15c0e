import type { ReactNode } from 'react';
import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { Notice } from '#web/ui/notice.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Entry, Quote } from './thread.tsx';
import { useThreads } from './use-threads.ts';

/** What is still open in the margin, in view of whoever revises the text in a form. */
export function OpenCommentsNotice({ article }: { article: Manuscript }): ReactNode {
  const query = useThreads({ kind: 'article', id: article._id }, article.marginCommentCount > 0);
  if (!query.data) return <RetryNotice title={t('The margin comments could not be loaded.')} query={query} />;
  const open = query.data.filter(({ resolvedAt }) => !resolvedAt);
  if (open.length === 0) return null;
  return (
    <Notice title={t('Margin comments')}>
      {open.map((thread) => (
        <div key={thread._id} className="mt-3 space-y-1">
          <Quote words={thread.anchor.quote} isBrief={false} />
          {[thread, ...thread.replies].map((comment) => (
            <Entry key={comment._id} comment={comment} isBrief={false} />
          ))}
        </div>
      ))}
    </Notice>
  );
}
