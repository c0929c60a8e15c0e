import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListedCorrection } from '#contract/calls/articles.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Link } from '#web/ui/link.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { PastTheEnd, Refusal } from './article-grid.tsx';
import type { Listing } from './listing.server.ts';
import { StoryTime } from './story-time.tsx';

export function CorrectionList({ listing }: { listing: Listing<ListedCorrection> }): ReactNode {
  const { items, total, page, refusal } = listing;
  const totalPages = Math.ceil(total / defaultPageSize);
  if (refusal) return <Refusal title={t('These corrections could not be listed')} reason={refusal} />;
  if (total === 0) {
    return (
      <EmptyState title={t('There are no corrections.')}>
        {t('When an article is corrected, the correction is listed here.')}
      </EmptyState>
    );
  }
  if (items.length === 0) return <PastTheEnd page={page} totalPages={totalPages} />;
  return (
    <>
      <ol className="divide-y border-t-2 border-t-ink">
        {items.map((correction) => (
          <Entry key={correction._id} correction={correction} />
        ))}
      </ol>
      <Pager page={page} totalPages={totalPages} />
    </>
  );
}

function Entry({ correction }: { correction: ListedCorrection }): ReactNode {
  const { text, at, articleTitle, path, access } = correction;
  return (
    <li className="grid grid-cols-1 items-baseline gap-x-8 gap-y-1.5 py-5 md:grid-cols-[12rem_minmax(0,39rem)]">
      <p className="small-print">
        <StoryTime at={at} />
      </p>
      <div>
        <h2 dir="auto" className="headline text-xl leading-[1.15] text-pretty md:text-2xl">
          <Link to={text === null ? path : `${path}#corrections`} className="quiet-link">
            {articleTitle}
          </Link>
        </h2>
        {text === null ? (
          <p className="small-print mt-2 flex gap-1.5">
            <LockKeyhole size={14} className="mt-0.5 flex-none" />
            {access === 'premium'
              ? t('This correction may quote a premium article, so it is shown to those who can read that.')
              : t('This correction may quote an article for registered readers. Sign in to read it.')}
          </p>
        ) : (
          <p dir="auto" className="teaser mt-1.5 text-lg whitespace-pre-line wrap-anywhere">
            {text}
          </p>
        )}
      </div>
    </li>
  );
}
