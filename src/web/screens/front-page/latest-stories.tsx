import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import {
  Byline,
  Headline,
  Kicker,
  ruleAlone,
  StoryPicture,
  Teaser,
} from '#web/features/newsroom/articles/story-parts.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { SectionHeading } from '#web/ui/page.tsx';

interface StoryProps {
  article: ArticleCard;
}

/** One large story, four with small pictures, then headlines alone. */
export function LatestStories({ articles, title }: { articles: ArticleCard[]; title: string }): ReactNode {
  const [first, ...rest] = articles;
  const briefs = rest.slice(4);
  if (!first) return null;
  // Without a picture the large story is short, and the next one evens the columns.
  const below = !first.articleImage && rest.length > 2 ? rest[0] : undefined;
  return (
    <section aria-labelledby="latest">
      <SectionHeading
        id="latest"
        title={<bdi>{title}</bdi>}
        actions={
          <ButtonLink to="/allArticles" variant="text" size="small">
            {t('See all')} <ArrowRight size={16} />
          </ButtonLink>
        }
      />
      <div className="grid gap-7 lg:grid-cols-2">
        <div className="divide-y">
          <LargeStory article={first} />
          {below && <SmallStory article={below} />}
        </div>
        <div className="divide-y empty:hidden max-lg:border-t max-lg:pt-5 lg:border-s lg:ps-7">
          {rest.slice(below ? 1 : 0, 4).map((article) => (
            <SmallStory key={article._id} article={article} />
          ))}
        </div>
      </div>
      {briefs.length > 0 && (
        <div className="mt-5 grid gap-x-7 sm:grid-cols-2 lg:mt-7 lg:grid-cols-4 lg:border-t lg:pt-5">
          {briefs.map((article) => (
            <Brief key={article._id} article={article} />
          ))}
        </div>
      )}
    </section>
  );
}

function LargeStory({ article }: StoryProps): ReactNode {
  return (
    <article className={clsx('not-last:pb-6', ruleAlone(article))}>
      <StoryPicture article={article} sizes="(min-width: 1024px) 594px, 100vw" />
      <Kicker article={article} className="mt-4" />
      <Headline
        article={article}
        size="text-[1.75rem] md:text-4xl md:leading-[1.05]"
        sizeAlone="text-4xl leading-none tracking-[-0.028em] md:text-[4rem]"
        className="mt-2"
      />
      <Teaser
        article={article}
        size="text-[1.1875rem]"
        sizeAlone="text-xl md:text-2xl md:leading-[1.33]"
        className="mt-2"
      />
      <Byline article={article} className="mt-2" />
    </article>
  );
}

function SmallStory({ article }: StoryProps): ReactNode {
  return (
    <article className="flex items-start gap-5 py-4 first:pt-0 last:pb-0">
      <div className="min-w-0 grow">
        <Kicker article={article} />
        <Headline
          article={article}
          size="text-xl leading-[1.12] sm:text-[1.375rem]"
          sizeAlone="text-[1.625rem] leading-[1.06] sm:text-[2rem]"
          className="mt-1.5 text-pretty"
        />
        <Byline article={article} className="mt-1.5" />
      </div>
      <StoryPicture
        article={article}
        ratio="4/3"
        sizes="(min-width: 640px) 200px, 120px"
        className="w-26 flex-none sm:w-42"
      />
    </article>
  );
}

function Brief({ article }: StoryProps): ReactNode {
  return (
    <article className="max-lg:border-t max-lg:py-4 lg:not-first:border-s lg:not-first:ps-7">
      <Kicker article={article} />
      <Headline
        article={article}
        className="mt-1.5 text-lg leading-[1.2] font-medium tracking-[-0.01em] text-pretty"
      />
      <Byline article={article} shows="date" className="mt-1.5" />
    </article>
  );
}
