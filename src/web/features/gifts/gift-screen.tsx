import type { ReactNode } from 'react';
import type { GiftState } from '#contract/calls/gifts.ts';
import { giftDays } from '#contract/gifts.ts';
import { FullArticle } from '#web/features/articles/full-article.tsx';
import type { ArticlePage } from '#web/features/articles/load-article-page.server.ts';
import { PassOffer } from '#web/features/articles/pass-offer.tsx';
import { RelatedArticles } from '#web/features/articles/related-articles.tsx';
import { useDates } from '#web/features/site/dates.ts';
import { useEdition } from '#web/features/site/use-site.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';

interface GiftProps {
  state: GiftState;
  expiresAt: string;
  page: ArticlePage;
}

export function GiftScreen({ state, expiresAt, page }: GiftProps): ReactNode {
  const { article, reception, related } = page;
  return (
    <div key={article._id}>
      <Page width="medium" className="space-y-8 pt-6 pb-12 max-lg:max-w-[44rem] md:pt-8 md:pb-16">
        <GiftNotice state={state} expiresAt={expiresAt} />
        <FullArticle article={article} shares={reception.shares} failure={undefined} />
        {!article.locked && <Plans from={article.path} className="lg:ml-60" />}
      </Page>
      {related.length > 0 && <RelatedArticles articles={related} />}
    </div>
  );
}

/** What was taken off the site shows nowhere, not even by its headline. */
export function UnpublishedGiftScreen(): ReactNode {
  return (
    <Page width="text">
      <PageHeader
        kicker="Gift link"
        title="This article is no longer published"
        subtitle="It has been taken off the site since the link was made."
      />
      <Plans from="/" />
    </Page>
  );
}

/** Why a link was withdrawn is the giver's own business. */
function GiftNotice({ state, expiresAt }: Omit<GiftProps, 'page'>): ReactNode {
  const until = useDates().withTime(expiresAt);
  if (state === 'live') {
    return (
      <Notice kind="pending" title="A reader has given you this article" className="print:hidden">
        It is free to read by this link until {until}.
      </Notice>
    );
  }
  return state === 'expired' ? (
    <Notice title="This gift link has expired">
      A gift link lasts {giftDays} days, and this one ran out on {until}.
    </Notice>
  ) : (
    <Notice title="This gift link has been withdrawn">
      The pass that it came from is no longer in force.
    </Notice>
  );
}

function Plans({ from, className }: { from: string; className?: string }): ReactNode {
  const { site, audience } = useEdition();
  if (audience === 'passHolder' || site.gateway === null) return null;
  return (
    <div className={className}>
      <PassOffer title="Read more with a pass" plans={site.plans} from={from} />
    </div>
  );
}
