import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ArticleCard } from '#contract/calls/articles.ts';
import {
  articlePath,
  Byline,
  Headline,
  Kicker,
  Teaser,
  useTagLabel,
} from '#web/features/articles/story-parts.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Carousel, CarouselControls } from '#web/ui/carousel.tsx';
import { Picture } from '#web/ui/picture.tsx';
import { useCarousel } from '#web/ui/use-carousel.ts';

const longestGrandHeadline = 110;

export function TopStories({ leads, justIn }: { leads: ArticleCard[]; justIn: ArticleCard[] }): ReactNode {
  const carousel = useCarousel();
  return (
    <section aria-label="Top stories" className="grid grid-cols-1 gap-x-7 gap-y-10 lg:grid-cols-4">
      <div
        className={clsx(
          'relative self-start lg:col-span-3',
          justIn.length === 0 && 'mx-auto w-full max-w-5xl lg:col-span-full',
        )}
      >
        <Carousel carousel={carousel} label="Lead stories">
          {leads.map((article, index) => (
            <Lead key={article._id} article={article} place={index + 1} />
          ))}
        </Carousel>
        <CarouselControls carousel={carousel} slides={leads.length} className="absolute right-0 bottom-1" />
      </div>
      {justIn.length > 0 && <JustIn articles={justIn} />}
    </section>
  );
}

function Lead({ article, place }: { article: ArticleCard; place: number }): ReactNode {
  const labelOf = useTagLabel();
  const [tag] = article.articleTags;
  return (
    <article className="flex h-full flex-col">
      <Link to={articlePath(article)} tabIndex={-1}>
        <Picture
          src={article.articleImage}
          alt={`Banner ${place}`}
          ratio="3/2"
          sizes="(min-width: 1024px) 910px, 100vw"
          priority={place === 1}
          className="md:aspect-[1.9]"
        />
      </Link>
      <div className="relative flex grow flex-col bg-paper pt-4 md:-mt-24 md:w-[82%] md:pt-5 md:pr-8">
        <Kicker article={article} label={tag && labelOf(tag)} />
        <Headline
          article={article}
          as="h2"
          className={clsx(
            'mt-2.5 leading-[1.02] tracking-[-0.028em]',
            article.articleTitle.length > longestGrandHeadline
              ? 'text-2xl md:text-4xl'
              : 'text-[2.125rem] md:text-5xl xl:text-[3.25rem]',
          )}
        />
        <Teaser article={article} className="mt-2 text-xl leading-[1.3]" />
        <div className="mt-3 flex grow flex-col items-start justify-between gap-x-5 gap-y-4 md:flex-row-reverse md:items-end md:justify-end">
          <Byline article={article} className="md:pb-3" />
          <ButtonLink
            to={articlePath(article)}
            aria-label={`Read more: ${article.articleTitle}`}
            className="flex-none"
          >
            Read more
          </ButtonLink>
        </div>
      </div>
    </article>
  );
}

function JustIn({ articles }: { articles: ArticleCard[] }): ReactNode {
  return (
    <div className="pt-1 lg:border-l lg:pl-7">
      <h2 className="eyebrow border-t-2 border-ink pt-3">Just in</h2>
      <ol className="grid gap-x-8 sm:max-lg:grid-cols-2">
        {articles.map((article, index) => (
          <li key={article._id} className="py-4 not-last:border-b last:pb-0 sm:max-lg:nth-3:border-b-0">
            <Kicker article={article} />
            <Headline article={article} className="mt-1.5 text-[1.3125rem] leading-[1.14] text-pretty" />
            {index === 0 && <Teaser article={article} className="mt-1.5 text-base leading-snug" />}
            <Byline article={article} shows="date" className="mt-1.5" />
          </li>
        ))}
      </ol>
    </div>
  );
}
