import { clsx } from 'clsx';
import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { detailsPath } from '#contract/addresses.ts';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { remembering } from '#web/shared/session/remembered-path.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Link } from '#web/ui/link.tsx';
import { Byline, Headline, Kicker, StoryPicture, Teaser } from './story-parts.tsx';

const teaserLength = 80;

/** A story in an `ArticleGrid`: under its picture, or beside a small one where the grid is narrow. Without one, type fills its place. */
export function GridStory({ article, priority }: { article: ArticleCard; priority: boolean }): ReactNode {
  return (
    <article
      className={clsx(
        'flex min-w-0 flex-col @max-lg:border-t @max-lg:pt-4 @max-lg:pb-1',
        !article.articleImage && '@lg:border-t-4 @lg:border-accent @lg:pt-3',
      )}
    >
      <div
        className={clsx(
          'grid grid-cols-1 items-start gap-x-4',
          article.articleImage && '@max-lg:grid-cols-[minmax(0,1fr)_30%]',
        )}
      >
        <Kicker article={article} className="col-span-full mb-1.5" />
        <Headline
          article={article}
          as="h2"
          size="text-xl leading-[1.12] @lg:text-[1.375rem]"
          sizeAlone="text-[1.75rem] leading-[1.04] tracking-[-0.026em] @lg:text-[2rem] @4xl:text-[2.5rem] @6xl:text-5xl"
          className="text-pretty"
        />
        <StoryPicture
          article={article}
          sizes="(min-width: 1024px) 386px, (min-width: 544px) 50vw, 30vw"
          priority={priority}
          className="@lg:order-first @lg:mb-3"
        />
      </div>
      <Teaser
        article={article}
        length={teaserLength}
        ending={
          <span className="before:content-['…']">
            {' '}
            {/* Keys skip it, as the headline is the same link. */}
            <Link to={article.path} tabIndex={-1} dir="auto" className="link whitespace-nowrap">
              {t('read more...')}
            </Link>
          </span>
        }
        sizeAlone="@4xl:text-xl @4xl:leading-[1.35]"
        className="mt-1.5"
      />
      <Byline article={article} className="mt-1.5 @lg:mb-3" />
      <div className="mt-auto flex items-center gap-4 @lg:border-t">
        <DetailsButton article={article} />
      </div>
    </article>
  );
}

function DetailsButton({ article }: { article: ArticleCard }): ReactNode {
  const { audience, isGuest, site } = usePageFacts();
  if (!article.isPremium || audience === 'passHolder' || isGuest || site.freeArticles > 0) {
    return (
      <ButtonLink to={detailsPath(article._id)} variant="text" size="small" className="relative">
        {t('View Details')}
        <span className="sr-only">: {article.articleTitle}</span>
      </ButtonLink>
    );
  }
  return (
    <>
      <Button disabled variant="text" size="small" title={t('This article needs a pass')} className="gap-1.5">
        <LockKeyhole size={14} /> {t('View Details')}
      </Button>
      <ButtonLink
        to={
          audience === 'visitor' && site.hasPlansOnFront
            ? '/#plans'
            : remembering('/subscriptions', article.path)
        }
        variant="text"
        size="small"
      >
        {t('See the plans')}
      </ButtonLink>
    </>
  );
}
