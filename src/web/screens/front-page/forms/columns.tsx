import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Byline, Headline, StoryPicture } from '#web/features/newsroom/articles/story-parts.tsx';
import { byLength, type FormProps, inRows, type StoryProps, Summary, Topic } from './form-parts.tsx';
import { WideStory } from './wide-story.tsx';

/** Up to four stories abreast, with a rule between each two. On a phone they stand beside small pictures. */
export function Columns({ stories, look, isTop }: FormProps): ReactNode {
  if (stories.length === 1) return <WideStory article={stories[0]} look={look} isTop={isTop} isMinor />;
  return inRows(stories, 4).map((row, index) => (
    <div
      key={index}
      data-across={row.length}
      className={clsx('ruled-columns', index > 0 && 'mt-5 border-t pt-5 md:mt-7 md:pt-7')}
    >
      {row.map((article) => (
        <Column
          key={article._id}
          article={article}
          look={look}
          across={row.length}
          isTop={isTop && article === stories[0]}
        />
      ))}
    </div>
  ));
}

function Column({
  article,
  look,
  across,
  isTop,
}: StoryProps & { across: number; isTop: boolean }): ReactNode {
  const isWide = across < 3;
  const size = article.articleImage
    ? byLength(
        article,
        isWide ? 'text-[1.375rem] md:text-4xl' : 'text-[1.375rem] md:text-[1.625rem]',
        isWide ? 'text-xl md:text-[2rem]' : 'text-xl md:text-2xl',
        'text-lg leading-[1.18]',
      )
    : byLength(
        article,
        clsx(
          'text-[1.75rem] leading-[1.02] tracking-[-0.028em]',
          isWide ? 'md:text-[3.25rem]' : 'md:text-[2.5rem]',
        ),
        clsx(
          'text-[1.625rem] leading-[1.04] tracking-[-0.026em]',
          isWide ? 'md:text-[2.75rem]' : 'md:text-[2.125rem]',
        ),
        'text-xl leading-[1.16]',
      );
  return (
    <article>
      <StoryPicture
        article={article}
        ratio={isWide ? '16/9' : '3/2'}
        sizes={`(min-width: 768px) ${Math.round(1200 / across)}px, 120px`}
        priority={isTop}
        className="max-md:float-end max-md:ms-4 max-md:mb-1 max-md:w-28 md:mb-3"
      />
      <Topic
        article={article}
        look={look}
        className={clsx(!article.articleImage && 'border-accent md:border-t-4 md:pt-3')}
      />
      <Headline article={article} as={look.as} className={clsx('mt-1.5 text-pretty', size)} />
      <Summary
        article={article}
        className={article.articleImage ? 'mt-1.5 max-md:hidden' : 'mt-2 md:text-[1.1875rem]'}
      />
      <Byline article={article} className="mt-2" />
    </article>
  );
}
