import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { writersOf } from '#contract/bylines.ts';
import { Reviews } from '#web/features/audience/ratings/reviews.tsx';
import ShareBar from '#web/features/audience/ratings/share-bar.island.tsx';
import { FreeReadInvitation } from '#web/features/billing/free-reads/free-read-strip.tsx';
import { SupportAppeal } from '#web/features/billing/support/support-link.tsx';
import { FullArticle } from '#web/features/newsroom/articles/full-article.tsx';
import { hiddenOnceOpen, paidText } from '#web/features/newsroom/articles/paid-text.ts';
import { RelatedArticles } from '#web/features/newsroom/articles/related-articles.tsx';
import { SponsorSlot } from '#web/shared/site/sponsor-slot.tsx';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { Page } from '#web/ui/page.tsx';
import { SignUpBox } from '#web/ui/sign-up-box.tsx';
import type { ArticlePage } from './load-article-page.server.ts';
import OwnText from './own-text.island.tsx';
import { PassOffer } from './pass-offer.tsx';
import ReaderActions from './reader-actions.island.tsx';
import { SignUpOffer } from './sign-up-offer.tsx';

interface ArticleScreenProps {
  page: ArticlePage;
  notice?: ReactNode;
  /** Stands in place of the reviews. */
  ending?: ReactNode;
  /** The token of the gift link that opened it. */
  gift?: string;
}

export function ArticleScreen({ page, notice, ending, gift }: ArticleScreenProps): ReactNode {
  const { article, related, ratings } = page;
  const { _id, articleTitle, authorId, isPremium, locked, path } = article;
  const { audience, site } = usePageFacts();
  const isSignedIn = audience !== 'visitor';
  const list = site.newsletters.find(({ isUnderArticles }) => isUnderArticles);
  return (
    <>
      <ArticleSheet>
        {notice}
        <FullArticle
          article={article}
          gift={gift}
          actions={
            <>
              <ShareBar
                articleId={_id}
                title={articleTitle}
                url={site.origin + path}
                shares={site.showsShares ? ratings.shares : undefined}
              />
              {isSignedIn && article.status === 'approved' && (
                <ReaderActions {...{ _id, articleTitle, isPremium, authorId }} />
              )}
            </>
          }
          updates={page.updatesPath && <template data-inset="" />}
          ownText={
            locked &&
            isPremium &&
            (isSignedIn ? (
              <OwnText articleId={_id} writerIds={writersOf(article)} />
            ) : (
              site.freeArticles > 0 && <FreeReadInvitation limit={site.freeArticles} from={path} />
            ))
          }
          ending={
            locked ? (
              <div className={clsx(paidText, hiddenOnceOpen)}>
                {isPremium ? <PassOffer plans={article.plans} from={path} /> : <SignUpOffer from={path} />}
              </div>
            ) : (
              !isPremium && <SupportAppeal from={path} />
            )
          }
        />
        {list && !locked && <SignUpBox list={list} place="article" className="lg:ms-60" />}
        <SponsorSlot place="article" className="border-t pt-8 lg:ms-60 lg:*:ms-0 lg:*:flex-nowrap" />
        {page.threadPath && <template data-inset="" />}
        {ending ??
          (page.hasRatings && (
            <Reviews
              articleId={_id}
              writerIds={writersOf(article)}
              lockedTo={locked ? article.access : undefined}
              ratings={ratings}
            />
          ))}
      </ArticleSheet>
      {related.length > 0 && <RelatedArticles articles={related} />}
    </>
  );
}

export function ArticleSheet({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page
      width="medium"
      className="space-y-12 pt-6 pb-12 max-lg:max-w-[44rem] md:pt-12 md:pb-16 print:max-w-none print:pt-6 print:pb-0"
    >
      {children}
    </Page>
  );
}
