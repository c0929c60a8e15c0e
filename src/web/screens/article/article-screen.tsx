import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { Reviews } from '#web/features/audience/ratings/reviews.tsx';
import { ShareBar } from '#web/features/audience/ratings/share-bar.tsx';
import { FullArticle } from '#web/features/newsroom/articles/full-article.tsx';
import { paidText } from '#web/features/newsroom/articles/paid-text.ts';
import { RelatedArticles } from '#web/features/newsroom/articles/related-articles.tsx';
import { SponsorSlot } from '#web/shared/site/sponsor-slot.tsx';
import { Page } from '#web/ui/page.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { ActionBar } from './action-bar.tsx';
import type { ArticlePage } from './load-article-page.server.ts';
import { PassOffer } from './pass-offer.tsx';
import { useOwnArticle } from './use-own-article.ts';

interface ArticleScreenProps {
  page: ArticlePage;
  notice?: ReactNode;
  /** Stands in place of the reviews. */
  ending?: ReactNode;
}

export function ArticleScreen({ page, notice, ending }: ArticleScreenProps): ReactNode {
  const { related, ratings } = page;
  const { article, failure } = useOwnArticle(page.article);
  return (
    <div key={article._id}>
      <Page
        width="medium"
        className="space-y-12 pt-6 pb-12 max-lg:max-w-[44rem] md:pt-12 md:pb-16 print:max-w-none print:pt-6 print:pb-0"
      >
        {notice}
        <FullArticle
          article={article}
          actions={
            <>
              <ShareBar article={article} shares={ratings.shares} />
              <ActionBar article={article} />
            </>
          }
          ending={
            failure ? (
              <RetryNotice title={t('The rest of your article could not be loaded')} query={failure} />
            ) : (
              article.locked && (
                <div className={paidText}>
                  <PassOffer plans={article.plans} from={article.path} />
                </div>
              )
            )
          }
        />
        <SponsorSlot className="border-t pt-8 lg:ml-60 lg:*:ml-0 lg:*:flex-nowrap" />
        {ending ?? <Reviews articleId={article._id} isLocked={article.locked} ratings={ratings} />}
      </Page>
      {related.length > 0 && <RelatedArticles articles={related} />}
    </div>
  );
}
