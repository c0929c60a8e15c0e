import { isRunning } from '#contract/live.ts';
import type { ReactNode } from 'react';
import { awaitsDecision } from '#contract/article-status.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { PremiumBadge } from '#web/features/newsroom/articles/story-parts.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { Badge } from '#web/ui/badge.tsx';

export function StatusBadges({ article }: { article: DeskCard }): ReactNode {
  const { status, revisionStatus, isPremium, isFeatured, publishAt } = article;
  const dates = useDates();
  return (
    <p className="flex flex-wrap gap-1.5">
      {isPremium && <PremiumBadge />}
      {article.access === 'registered' && <Badge>{t('Registered readers')}</Badge>}
      {status === 'approved' && !isPremium && <Badge tone="success">{t('Approved')}</Badge>}
      {status === 'decline' && <Badge tone="danger">{t('Declined')}</Badge>}
      {status === 'pending' && <Badge tone="pending">{t('Pending...')}</Badge>}
      {status === 'changesRequested' && <Badge>{t('Changes requested')}</Badge>}
      {status === 'scheduled' && publishAt && (
        <Badge tone="success">{t('Scheduled for {time}', { time: dates.withTime(publishAt) })}</Badge>
      )}
      {status === 'unpublished' && <Badge>{article.wasLive ? t('Unpublished') : t('Draft')}</Badge>}
      {status === 'binned' && <Badge tone="danger">{t('In the bin')}</Badge>}
      {revisionStatus === 'pending' &&
        (awaitsDecision(article) ? (
          <Badge tone="pending">{t('Edit waiting')}</Badge>
        ) : (
          <Badge>{t('Edit on hold')}</Badge>
        ))}
      {revisionStatus === 'decline' && <Badge tone="danger">{t('Edit declined')}</Badge>}
      {revisionStatus === 'changesRequested' && <Badge>{t('Changes to edit requested')}</Badge>}
      {isRunning(article) && <Badge tone="accent">{t('Live coverage')}</Badge>}
      {isFeatured && <Badge>{t('Featured')}</Badge>}
    </p>
  );
}
