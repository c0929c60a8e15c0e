import type { ReactNode } from 'react';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import { BeforeFirstArticle } from '#web/screens/front-page/before-first-article.tsx';
import { Faq } from '#web/screens/front-page/faq.tsx';
import { HappyReaders } from '#web/screens/front-page/happy-readers.tsx';
import { Insights } from '#web/screens/front-page/insights.tsx';
import { LatestStories } from '#web/screens/front-page/latest-stories.tsx';
import { type FrontPage, loadFrontPage } from '#web/screens/front-page/load-front-page.server.ts';
import { PlansSection } from '#web/screens/front-page/plans-section.tsx';
import { PublisherDirectory } from '#web/screens/front-page/publisher-directory.tsx';
import { TopStories } from '#web/screens/front-page/top-stories.tsx';
import { Trending } from '#web/screens/front-page/trending.tsx';
import { SponsorSlot } from '#web/shared/site/sponsor-slot.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Container, Page } from '#web/ui/page.tsx';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function frontPage({ context, url, site }: PageRequest): Promise<ShownPage> {
  const page = await loadFrontPage(context, url);
  return {
    meta: publicPage(site, { path: '/', picture: page.leads[0]?.articleImage }),
    content: <Home {...page} />,
  };
}

function Home({ leads, justIn, trending, latest, publishers, insights, feedback }: FrontPage): ReactNode {
  const { showsPublishers } = useSite();
  const hasNews = leads.length > 0;
  const hasPublisher = publishers !== undefined && publishers.totalPages > 0;
  return (
    <>
      <Container className="pt-4 pb-10 md:pt-6 md:pb-12">
        {hasNews ? (
          <TopStories leads={leads} justIn={justIn} />
        ) : (
          <BeforeFirstArticle hasPublisher={hasPublisher} />
        )}
      </Container>
      {trending.length > 0 && <Trending articles={trending} />}
      <Page className="below-the-fold flex flex-col gap-12 md:gap-16">
        <LatestStories articles={latest} />
        <SponsorSlot />
        {hasPublisher && showsPublishers && <PublisherDirectory {...publishers} />}
        {hasNews && <PlansSection />}
        {hasNews && insights && <Insights {...insights} />}
        {hasNews && feedback && <HappyReaders feedback={feedback} />}
        <Faq />
      </Page>
    </>
  );
}
