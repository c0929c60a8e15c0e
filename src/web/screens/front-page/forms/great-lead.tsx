import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { summaryOf } from '#contract/story-in-type.ts';
import { Byline, Headline, ReadMore, StoryPicture } from '#web/features/newsroom/articles/story-parts.tsx';
import { Link } from '#web/ui/link.tsx';
import { byLength, type FormProps, Summary, Topic } from './form-parts.tsx';

/** One headline across the page. Under it stand the picture, and a column in which the story begins. */
export function GreatLead({ stories: [article], look, isTop }: FormProps): ReactNode {
  const hasPicture = Boolean(article.articleImage);
  return (
    <article className={clsx(!hasPicture && 'py-2 md:py-8')}>
      <Topic article={article} look={look} className="justify-center" />
      <Headline
        article={article}
        as={look.as}
        className={clsx(
          'mx-auto mt-3 text-center md:mt-4',
          hasPicture ? overPicture(article) : alone(article),
        )}
      />
      {hasPicture ? (
        <div className="mt-4 grid gap-x-7 gap-y-4 md:mt-6 lg:grid-cols-4">
          <StoryPicture
            article={article}
            ratio="16/9"
            sizes="(min-width: 1024px) 905px, 100vw"
            priority={isTop}
            className="max-sm:-mx-4 lg:col-span-3"
          />
          <div className="flex min-w-0 flex-col lg:border-s lg:ps-7">
            <Summary article={article} className="text-[1.3125rem] leading-[1.25] text-ink xl:text-2xl" />
            <Byline article={article} className="mt-3" />
            {article.standfirst && article.articleDescription && (
              <Opening article={article} className="mt-4 border-t pt-4 max-lg:hidden" />
            )}
            <ReadOn article={article} className="mt-2" />
          </div>
        </div>
      ) : (
        <div className="mx-auto flex max-w-3xl flex-col items-center text-center">
          <span className="mt-5 w-20 border-t-4 border-accent md:mt-8" />
          <Summary
            article={article}
            className="mt-5 text-[1.375rem] leading-[1.28] md:mt-7 md:text-[1.75rem]"
          />
          <Byline article={article} className="mt-4" />
          <ReadOn article={article} className="mt-1" />
        </div>
      )}
    </article>
  );
}

function overPicture(article: ArticleCard): string {
  return byLength(
    article,
    'text-[clamp(2.25rem,6.6vw,5.5rem)] leading-[0.98] tracking-[-0.034em]',
    'max-w-6xl text-[clamp(2rem,5.4vw,4.5rem)] leading-none tracking-[-0.03em]',
    'max-w-6xl text-[clamp(1.5rem,3vw,2.5rem)]',
  );
}

function alone(article: ArticleCard): string {
  return byLength(
    article,
    'max-w-6xl text-[clamp(2.625rem,9vw,7.5rem)] leading-[0.94] tracking-[-0.038em]',
    'max-w-6xl text-[clamp(2.25rem,7vw,6rem)] leading-[0.97] tracking-[-0.034em]',
    'max-w-6xl text-[clamp(1.625rem,3.6vw,3rem)]',
  );
}

function Opening({ article, className }: { article: ArticleCard; className: string }): ReactNode {
  return (
    <p dir="auto" className={clsx('teaser drop-capital', className)}>
      {summaryOf({ ...article, standfirst: '' })}
    </p>
  );
}

function ReadOn({ article, className }: { article: ArticleCard; className: string }): ReactNode {
  return (
    <Link to={article.path} className={clsx('link relative w-fit py-3 text-sm font-semibold', className)}>
      <ReadMore article={article} />
    </Link>
  );
}
