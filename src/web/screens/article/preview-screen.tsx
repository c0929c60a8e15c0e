import type { ReactNode } from 'react';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { FullArticle } from '#web/features/newsroom/articles/full-article.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { ArticleSheet } from './article-screen.tsx';

export function PreviewScreen({
  article,
  expiresAt,
}: {
  article: ArticleDetails;
  expiresAt: string;
}): ReactNode {
  const until = useDates().withTime(expiresAt);
  return (
    <ArticleSheet>
      <Notice kind="pending" title={t('This is a preview, and is not published')} className="mb-6">
        {t('The story may still change. Please keep this link to yourself; it lapses on {until}.', { until })}
      </Notice>
      <FullArticle article={article} />
    </ArticleSheet>
  );
}

export function DeadPreviewScreen(): ReactNode {
  return (
    <Page width="text">
      <PageHeader
        kicker={t('Preview')}
        title={t('This link has lapsed or was withdrawn')}
        subtitle={t('Ask whoever sent it for a new one.')}
      />
    </Page>
  );
}
