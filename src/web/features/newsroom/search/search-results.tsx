import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Pieces, SearchResult } from '#contract/calls/search.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { isSetLarge } from '#contract/story-in-type.ts';
import { ArticleGrid } from '#web/features/newsroom/articles/article-grid.tsx';
import type { Listing } from '#web/features/newsroom/articles/listing.server.ts';
import { Byline, Kicker, StoryPicture } from '#web/features/newsroom/articles/story-parts.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Link } from '#web/ui/link.tsx';

interface ResultsProps {
  listing: Listing<SearchResult>;
  hasWords: boolean;
}

export function SearchResults({ listing, hasWords }: ResultsProps): ReactNode {
  return (
    <ArticleGrid
      listing={listing}
      action={
        listing.total === limits.searchResults && (
          <p className="small-print text-end">
            {hasWords ? t('Only the best are listed.') : t('Only the newest are listed.')}
            <span className="max-sm:hidden"> {t('Add a word or a filter.')}</span>
          </p>
        )
      }
      empty={
        <EmptyState title={t('No articles found.')}>
          {hasWords
            ? t('Check the spelling, or try fewer words or filters. An article must hold every word.')
            : t('Try fewer filters, or other dates.')}
        </EmptyState>
      }
    >
      {listing.items.map((result) => (
        <Result key={result._id} result={result} />
      ))}
    </ArticleGrid>
  );
}

function Result({ result }: { result: SearchResult }): ReactNode {
  return (
    <article className="flex items-start gap-8 border-t py-5">
      <div className="min-w-0 grow space-y-1.5">
        <Kicker article={result} />
        <h2
          dir="auto"
          className={clsx(
            'headline text-xl leading-[1.15] text-pretty',
            isSetLarge(result) ? 'sm:text-[2rem]' : 'sm:text-2xl',
          )}
        >
          <Link to={result.path} className="quiet-link">
            <Highlighted pieces={result.titlePieces} />
          </Link>
        </h2>
        <p dir="auto" className="teaser">
          <Highlighted pieces={result.excerpt} />
        </p>
        <Byline article={result} />
      </div>
      <StoryPicture article={result} sizes="176px" className="w-44 flex-none max-sm:hidden" />
    </article>
  );
}

function Highlighted({ pieces }: { pieces: Pieces }): ReactNode {
  return pieces.map(({ text, isMatch }, index) =>
    isMatch ? (
      <mark key={index} className="bg-accent/15 font-semibold text-ink">
        {text}
      </mark>
    ) : (
      text
    ),
  );
}
