import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import {
  Byline,
  Headline,
  Kicker,
  ReadMore,
  ruleAlone,
  StoryPicture,
  TagList,
  Teaser,
} from '#web/features/newsroom/articles/story-parts.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Carousel } from '#web/ui/carousel.tsx';
import CarouselControls from '#web/ui/carousel-controls.island.tsx';
import { Container, SectionHeading } from '#web/ui/page.tsx';

const teaserLength = 79;

export function Trending({ articles, title }: { articles: ArticleCard[]; title: string }): ReactNode {
  return (
    <section
      aria-labelledby="trending"
      className="below-the-fold bg-wash py-7 [--likely-height:35rem] md:pt-8 md:pb-10"
    >
      <Container>
        <SectionHeading
          id="trending"
          title={<bdi>{title}</bdi>}
          className="mb-4 border-t-0 pt-0"
          actions={
            <div className="flex items-center gap-4">
              <ButtonLink to="/allArticles" variant="text" size="small">
                {t('See all')} <ArrowRight size={16} />
              </ButtonLink>
              <CarouselControls
                carousel="trending-slides"
                align="center"
                slides={articles.length}
                previousLabel={t('Previous article')}
                nextLabel={t('Next article')}
              />
            </div>
          }
        />
        <Carousel
          id="trending-slides"
          label={t('Most read')}
          className="carousel-centred"
          slideClassName="md:basis-1/2 lg:basis-1/3"
        >
          {articles.map((article) => (
            <article key={article._id} className={clsx('flex h-full flex-col', ruleAlone(article))}>
              <StoryPicture
                article={article}
                ratio="16/9"
                sizes="(min-width: 1024px) 386px, (min-width: 768px) 50vw, 100vw"
              />
              <Kicker article={article} className="mt-3" />
              <Headline
                article={article}
                size="text-2xl"
                sizeAlone="text-4xl leading-[1.02] tracking-[-0.026em] xl:text-[2.75rem]"
                className="mt-1.5 text-pretty"
              />
              <Teaser
                article={article}
                length={teaserLength}
                sizeAlone="line-clamp-6 text-xl leading-[1.35]"
                className="mt-1.5"
              />
              <TagList article={article} className="mt-1.5 mb-3" />
              <div className="mt-auto flex items-center justify-between gap-4 border-t">
                <Byline article={article} shows="views" />
                <ButtonLink to={article.path} variant="text" size="small" className="relative flex-none">
                  <ReadMore article={article} />
                </ButtonLink>
              </div>
            </article>
          ))}
        </Carousel>
      </Container>
    </section>
  );
}
