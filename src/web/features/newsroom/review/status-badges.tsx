import type { ReactNode } from 'react';
import { awaitsDecision } from '#contract/article-status.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { isRunning } from '#contract/live.ts';
import { t } from '#contract/messages.ts';
import { languageName } from '#contract/story-languages.ts';
import { PremiumBadge } from '#web/features/newsroom/articles/story-parts.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Badge } from '#web/ui/badge.tsx';

/** `isBrief` suits a table, which has a column for the time and needs no colour for what is usual. */
export function StatusBadges({ article, isBrief }: { article: DeskCard; isBrief?: boolean }): ReactNode {
  const { status, revisionStatus, isPremium, isFeatured, publishAt } = article;
  const dates = useDates();
  const site = useSite();
  return (
    <p className="flex flex-wrap gap-1.5">
      {status === 'approved' && isBrief && <span className="self-center">{t('Live')}</span>}
      {isPremium && <PremiumBadge />}
      {article.access === 'registered' && <Badge>{t('Registered readers')}</Badge>}
      {status === 'approved' && !isPremium && !isBrief && <Badge tone="success">{t('Approved')}</Badge>}
      {status === 'decline' && <Badge tone="danger">{t('Declined')}</Badge>}
      {status === 'pending' && <Badge tone="pending">{t('Pending...')}</Badge>}
      {status === 'changesRequested' && <Badge>{t('Changes requested')}</Badge>}
      {status === 'scheduled' && publishAt && (
        <Badge tone="success">
          {isBrief ? t('Scheduled') : t('Scheduled for {time}', { time: dates.withTime(publishAt) })}
        </Badge>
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
      {article.language !== site.language && <Badge>{languageName(article.language)}</Badge>}
      {article.translationOf && <Badge>{t('Translation')}</Badge>}
      {article.isOutOfDate && <Badge tone="pending">{t('Out of date')}</Badge>}
      {isFeatured && <Badge>{t('Featured')}</Badge>}
    </p>
  );
}
