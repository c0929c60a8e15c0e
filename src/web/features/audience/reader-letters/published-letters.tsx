import type { ReactNode } from 'react';
import { letterPath } from '#contract/addresses.ts';
import type { PublishedLetter } from '#contract/calls/reader-letters.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { PastTheEnd, Refusal } from '#web/features/newsroom/articles/article-grid.tsx';
import type { Listing } from '#web/features/newsroom/articles/listing.server.ts';
import { StoryTime } from '#web/features/newsroom/articles/story-time.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { ButtonLink, type ButtonLook } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Link } from '#web/ui/link.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { PrintedLetter } from './printed-letter.tsx';

export function PublishedLetters({ listing }: { listing: Listing<PublishedLetter> }): ReactNode {
  const { items, total, page, refusal } = listing;
  const totalPages = Math.ceil(total / defaultPageSize);
  if (refusal) return <Refusal title={t('These letters could not be listed')} reason={refusal} />;
  if (total === 0) return <EmptyState title={t('No letters have been published yet.')} />;
  if (items.length === 0) return <PastTheEnd page={page} totalPages={totalPages} />;
  return (
    <>
      <div className="divide-y border-t-2 border-t-ink">
        {items.map((letter) => (
          <LetterEntry key={letter._id} letter={letter}>
            <h2
              dir="auto"
              className="headline mb-3 text-2xl leading-[1.15] text-pretty wrap-anywhere md:text-3xl"
            >
              <Link to={letterPath(letter._id)} className="quiet-link">
                {letter.title}
              </Link>
            </h2>
          </LetterEntry>
        ))}
      </div>
      <Pager page={page} totalPages={totalPages} />
    </>
  );
}

/** `children` is its heading, unless the page's is. */
export function LetterEntry({
  letter,
  children,
}: {
  letter: PublishedLetter;
  children?: ReactNode;
}): ReactNode {
  return (
    <article className="grid grid-cols-1 items-baseline gap-x-8 gap-y-2 py-7 md:grid-cols-[12rem_minmax(0,39rem)]">
      <p className="small-print flex flex-wrap gap-x-4 md:flex-col">
        <StoryTime at={letter.publishedAt} isDayEnough />
        {letter.isEdited && <span>{t('Edited for publication')}</span>}
      </p>
      <div>
        {children}
        <PrintedLetter letter={letter} />
      </div>
    </article>
  );
}

export function WriteLetterLink(look: ButtonLook): ReactNode {
  return (
    useSite().lettersPage === 'open' && (
      <ButtonLink to="/myLetters" {...look}>
        {t('Write a letter')}
      </ButtonLink>
    )
  );
}
