import type { ReactNode } from 'react';
import type { GiftState } from '#contract/calls/gifts.ts';
import { giftDays } from '#contract/gifts.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { ArticleScreen } from './article-screen.tsx';
import type { ArticlePage } from './load-article-page.server.ts';
import { PassOffer } from './pass-offer.tsx';

interface GiftProps {
  state: GiftState;
  expiresAt: string;
  token: string;
  page: ArticlePage;
}

/** It has no reviews, whose links would carry this address to pages that are cached. */
export function GiftScreen({ page, token, ...gift }: GiftProps): ReactNode {
  const { locked, path } = page.article;
  return (
    <ArticleScreen
      page={page}
      gift={locked ? undefined : token}
      notice={<GiftNotice {...gift} />}
      ending={!locked && <Plans from={path} className="lg:ms-60 print:hidden" />}
    />
  );
}

/** What was taken off the site shows nowhere, not even by its headline. */
export function UnpublishedGiftScreen(): ReactNode {
  return (
    <Page width="text">
      <PageHeader
        kicker={t('Gift link')}
        title={t('This article is no longer published')}
        subtitle={t('It has been taken off the site since the link was made.')}
      />
      <Plans from="/" />
    </Page>
  );
}

/** Why a link was withdrawn is the giver's own business. */
function GiftNotice({ state, expiresAt }: Omit<GiftProps, 'page' | 'token'>): ReactNode {
  const until = useDates().withTime(expiresAt);
  if (state === 'live') {
    return (
      <Notice kind="pending" title={t('A reader has given you this article')} className="mb-6 print:hidden">
        {t('It is free to read by this link until {until}.', { until })}
      </Notice>
    );
  }
  return state === 'expired' ? (
    <Notice className="mb-6" title={t('This gift link has expired')}>
      {t('A gift link lasts {days, plural, one {# day} other {# days}}, and this one ran out on {until}.', {
        days: giftDays,
        until,
      })}
    </Notice>
  ) : (
    <Notice className="mb-6" title={t('This gift link has been withdrawn')}>
      {t('It no longer opens the whole article.')}
    </Notice>
  );
}

function Plans({ from, className }: { from: string; className?: string }): ReactNode {
  const { site, audience, isGuest } = usePageFacts();
  if (audience === 'passHolder' || isGuest || site.gateway === null) return null;
  return (
    <div className={className}>
      <PassOffer isLocked={false} plans={site.plans} from={from} />
    </div>
  );
}
