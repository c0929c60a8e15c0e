import type { ReactNode } from 'react';
import { cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { FullArticle } from '#web/features/articles/full-article.tsx';
import { type ArticlePage, loadArticlePage } from '#web/features/articles/load-article-page.server.ts';
import { RelatedArticles } from '#web/features/articles/related-articles.tsx';
import { useOwnArticle } from '#web/features/articles/use-own-article.ts';
import { Reviews } from '#web/features/feedback/reviews.tsx';
import { pageTitle } from '#web/features/site/page-title.ts';
import { SponsorSlot } from '#web/features/site/sponsor-slot.tsx';
import { Page } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.articlesDetails.$id.ts';

export function loader({ context, params, url }: Route.LoaderArgs): Promise<ArticlePage> {
  return loadArticlePage(context, params.id, url);
}

export function meta({ matches, loaderData: { article } }: Route.MetaArgs): Route.MetaDescriptors {
  const teaser = cutToLength(article.articleDescription, limits.teaser).replace(/\s+/g, ' ');
  return pageTitle(matches, article.articleTitle, article.standfirst || teaser);
}

export default function ArticleDetailsPage({ loaderData }: Route.ComponentProps): ReactNode {
  const { related, reception } = loaderData;
  const { article, failure } = useOwnArticle(loaderData.article);
  return (
    <div key={article._id}>
      <Page
        width="medium"
        className="space-y-12 pt-6 pb-12 max-lg:max-w-[44rem] md:pt-12 md:pb-16 print:max-w-none print:pt-6 print:pb-0"
      >
        <FullArticle article={article} shares={reception.shares} failure={failure} />
        <SponsorSlot className="border-t pt-8 lg:ml-60 lg:*:ml-0 lg:*:flex-nowrap" />
        <Reviews articleId={article._id} isLocked={article.locked} reception={reception} />
      </Page>
      {related.length > 0 && <RelatedArticles articles={related} />}
    </div>
  );
}
