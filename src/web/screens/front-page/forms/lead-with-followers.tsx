import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Byline, Headline, StoryPicture } from '#web/features/newsroom/articles/story-parts.tsx';
import { byLength, type FormProps, type StoryProps, Summary, Topic } from './form-parts.tsx';
import { WideStory } from './wide-story.tsx';

const side = 'min-w-0 divide-y max-lg:mt-5 max-lg:border-t max-lg:pt-5';

/** A broadsheet's top: the lead in the middle, and a ruled column on either side. Up to two followers share one. */
export function LeadWithFollowers({ stories: [lead, ...followers], look, isTop }: FormProps): ReactNode {
  if (followers.length === 0) return <WideStory article={lead} look={look} isTop={isTop} />;
  const hasTwoSides = followers.length > 2;
  const first = hasTwoSides ? followers.slice(0, Math.floor(followers.length / 2)) : followers;
  const second = followers.slice(first.length);
  // Beside a lead that has no picture, one is shown only to even the columns.
  const mayShowPicture = Boolean(lead.articleImage) || first.length < second.length;
  const pictured = mayShowPicture ? first.find(({ articleImage }) => articleImage) : undefined;
  const isSecondLonger = !lead.articleImage && !pictured && first.length < second.length;
  const hasSummaries = followers.length < 7;
  return (
    <div
      className={clsx(
        'grid grid-cols-1',
        hasTwoSides ? 'sm:grid-cols-2 lg:grid-cols-[1fr_2.2fr_1fr]' : 'lg:grid-cols-[2.4fr_1fr]',
      )}
    >
      <Lead
        article={lead}
        look={look}
        isTop={isTop}
        isCentred={hasTwoSides}
        className={hasTwoSides ? 'sm:max-lg:col-span-full lg:border-x lg:px-7' : 'lg:border-e lg:pe-7'}
      />
      <div className={clsx(side, hasTwoSides ? 'sm:pe-7 lg:order-first' : 'lg:ps-7')}>
        {first.map((article) => (
          <Follower
            key={article._id}
            article={article}
            look={look}
            hasPicture={article === pictured}
            hasSummary={hasSummaries}
          />
        ))}
      </div>
      {hasTwoSides && (
        <div className={clsx(side, 'lg:ps-7')}>
          {second.map((article) => (
            <Follower
              key={article._id}
              article={article}
              look={look}
              hasPicture={second.length < 3 && Boolean(lead.articleImage) && article === second.at(-1)}
              hasSummary={hasSummaries && !isSecondLonger}
            />
          ))}
        </div>
      )}
    </div>
  );
}

function Lead({
  article,
  look,
  isTop,
  isCentred,
  className,
}: StoryProps & { isTop: boolean; isCentred: boolean }): ReactNode {
  const isAlone = !article.articleImage;
  return (
    <article
      className={clsx(
        'flex min-w-0 flex-col',
        isCentred && 'lg:text-center',
        isAlone && 'justify-center',
        className,
      )}
    >
      <StoryPicture
        article={article}
        ratio={isCentred ? '4/3' : '16/9'}
        sizes={`(min-width: 1024px) ${isCentred ? 660 : 830}px, 100vw`}
        priority={isTop}
        className="mb-4"
      />
      <Topic article={article} look={look} className={clsx(isCentred && 'lg:justify-center')} />
      <Headline
        article={article}
        as={look.as}
        className={clsx(
          'mt-2.5',
          byLength(
            article,
            isAlone
              ? 'text-[clamp(2.5rem,6.2vw,5.25rem)] leading-[0.96] tracking-[-0.036em]'
              : 'text-[clamp(2rem,5vw,3.25rem)] leading-none tracking-[-0.03em]',
            isAlone
              ? 'text-[clamp(2.25rem,5vw,4.25rem)] leading-[0.98] tracking-[-0.034em]'
              : 'text-[clamp(1.875rem,4.6vw,2.75rem)] leading-[1.02] tracking-[-0.028em]',
            isAlone ? 'text-[clamp(1.625rem,2.8vw,2.25rem)]' : 'text-2xl xl:text-[1.75rem]',
          ),
        )}
      />
      <Summary
        article={article}
        className={clsx('leading-[1.32]', isAlone ? 'mt-4 text-xl md:text-2xl' : 'mt-2 text-xl')}
      />
      <Byline article={article} className="mt-3" />
    </article>
  );
}

function Follower({
  article,
  look,
  hasPicture,
  hasSummary,
}: StoryProps & { hasPicture: boolean; hasSummary: boolean }): ReactNode {
  return (
    <article className="py-5 first:pt-0 last:pb-0">
      {hasPicture && (
        <StoryPicture
          article={article}
          sizes="(min-width: 1024px) 330px, (min-width: 640px) 50vw, 100vw"
          className="mb-3"
        />
      )}
      <Topic article={article} look={look} />
      <Headline
        article={article}
        as={look.as}
        className={clsx(
          'mt-1.5 text-pretty',
          byLength(article, 'text-2xl leading-[1.08]', 'text-[1.375rem]', 'text-lg leading-[1.18]'),
        )}
      />
      {hasSummary && (
        <Summary article={article} className="mt-1.5 line-clamp-4 text-base leading-[1.35] max-sm:hidden" />
      )}
      <Byline article={article} shows="date" className="mt-2" />
    </article>
  );
}
