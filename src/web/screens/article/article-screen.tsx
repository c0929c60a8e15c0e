import type { ReactNode } from 'react';
import { Reviews } from '#web/features/audience/ratings/reviews.tsx';
import { FullArticle } from '#web/features/newsroom/articles/full-article.tsx';
import { RelatedArticles } from '#web/features/newsroom/articles/related-articles.tsx';
import { SponsorSlot } from '#web/shared/site/sponsor-slot.tsx';
import { Page } from '#web/ui/page.tsx';
import type { ArticlePage } from './load-article-page.server.ts';
import { useOwnArticle } from './use-own-article.ts';

interface ArticleScreenProps {
  page: ArticlePage;
  notice?: ReactNode;
  /** Stands in place of the reviews. */
  ending?: ReactNode;
}

export function ArticleScreen({ page, notice, ending }: ArticleScreenProps): ReactNode {
  const { related, reception } = page;
  const { article, failure } = useOwnArticle(page.article);
  return (
    <div key={article._id}>
      <Page
        width="medium"
        className="space-y-12 pt-6 pb-12 max-lg:max-w-[44rem] md:pt-12 md:pb-16 print:max-w-none print:pt-6 print:pb-0"
      >
        {notice}
        <FullArticle article={article} shares={reception.shares} failure={failure} />
        <SponsorSlot className="border-t pt-8 lg:ml-60 lg:*:ml-0 lg:*:flex-nowrap" />
        {ending ?? <Reviews articleId={article._id} isLocked={article.locked} reception={reception} />}
      </Page>
      {related.length > 0 && <RelatedArticles articles={related} />}
    </div>
  );
}
