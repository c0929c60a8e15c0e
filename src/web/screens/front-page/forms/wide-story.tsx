import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Byline, Headline, StoryPicture } from '#web/features/newsroom/articles/story-parts.tsx';
import { byLength, type StoryProps, Summary, Topic } from './form-parts.tsx';

interface WideProps extends StoryProps {
  isTop: boolean;
  /** Its words come first, and its picture is the smaller half. */
  isMinor?: boolean;
}

/** A story that has a whole row to itself: beside its picture, or without one, its headline beside its summary. */
export function WideStory({ article, look, isTop, isMinor }: WideProps): ReactNode {
  const head = (
    <>
      <Topic article={article} look={look} />
      <Headline
        article={article}
        as={look.as}
        className={clsx(
          'mt-2.5',
          byLength(
            article,
            article.articleImage
              ? 'text-[clamp(2rem,4vw,3.25rem)] leading-none tracking-[-0.03em]'
              : 'text-[clamp(2.25rem,5.2vw,4.5rem)] leading-[0.98] tracking-[-0.034em]',
            'text-[clamp(1.875rem,3.6vw,3rem)] leading-[1.02] tracking-[-0.028em]',
            'text-2xl xl:text-[1.75rem]',
          ),
        )}
      />
    </>
  );
  const words = (
    <>
      <Summary article={article} className="mt-2 text-xl leading-[1.32] md:text-[1.375rem]" />
      <Byline article={article} className="mt-3" />
    </>
  );
  return (
    <article className="grid grid-cols-1 items-center gap-x-10 md:grid-cols-[7fr_5fr]">
      {article.articleImage ? (
        <>
          <StoryPicture
            article={article}
            sizes="(min-width: 768px) 690px, 100vw"
            priority={isTop}
            className={clsx('max-md:mb-4', isMinor && 'md:order-last')}
          />
          <div className="min-w-0">
            {head}
            {words}
          </div>
        </>
      ) : (
        <>
          <div className="min-w-0">{head}</div>
          <div className="min-w-0 md:border-s-4 md:border-accent md:ps-7 md:pb-2">{words}</div>
        </>
      )}
    </article>
  );
}
