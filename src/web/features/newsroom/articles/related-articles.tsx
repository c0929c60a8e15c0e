import type { ReactNode } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { Carousel } from '#web/ui/carousel.tsx';
import CarouselControls from '#web/ui/carousel-controls.island.tsx';
import { Container, SectionHeading } from '#web/ui/page.tsx';
import { Reused } from '#web/ui/reused.tsx';
import { rich } from '#web/ui/rich.tsx';
import { Byline, Headline, Kicker, ruleAlone, StoryPicture, Teaser } from './story-parts.tsx';

const intervalMs = 2000;

export function RelatedArticles({ articles }: { articles: ArticleCard[] }): ReactNode {
  return (
    <Reused
      name={`related/${articles.map(({ _id }) => _id).join()}`}
      as="section"
      aria-labelledby="related"
      className="bg-wash py-8 md:pb-12 print:hidden"
    >
      <Container>
        <SectionHeading
          id="related"
          title={rich('Related<wide> Articles</wide>', {
            wide: (words) => <span className="max-sm:sr-only">{words}</span>,
          })}
          className="mb-4 border-t-0 pt-0"
          actions={
            <CarouselControls carousel="related-slides" slides={articles.length} intervalMs={intervalMs} />
          }
        />
        <Carousel
          id="related-slides"
          label={t('More on these subjects')}
          slideClassName="sm:basis-1/2 lg:basis-1/4"
        >
          {articles.map((article) => (
            <article key={article._id} className={ruleAlone(article)}>
              <StoryPicture
                article={article}
                sizes="(min-width: 1024px) 282px, (min-width: 640px) 50vw, 100vw"
              />
              <Kicker article={article} className="mt-3" />
              <Headline
                article={article}
                size="text-xl leading-[1.15]"
                sizeAlone="text-[2rem] leading-[1.04]"
                className="mt-1.5 text-pretty"
              />
              {!article.articleImage && <Teaser article={article} className="mt-1.5 line-clamp-4" />}
              <Byline article={article} shows="date" className="mt-1.5" />
            </article>
          ))}
        </Carousel>
      </Container>
    </Reused>
  );
}
