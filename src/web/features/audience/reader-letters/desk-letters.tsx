import type { ReactNode } from 'react';
import type { DeskLetter, LetterWords } from '#contract/calls/reader-letters.ts';
import { msg, t } from '#contract/messages.ts';
import type { LetterStatus } from '#contract/reader-letters.ts';
import { MarkedWords } from '#web/features/newsroom/articles/article-difference.tsx';
import { piecesOf } from '#web/features/newsroom/articles/text-difference.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Badge } from '#web/ui/badge.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { useHydrated } from '#web/ui/use-hydrated.ts';
import { LetterActions } from './letter-actions.tsx';
import { PrintedLetter } from './printed-letter.tsx';

const whenEmpty = {
  waiting: {
    title: msg('No letter is waiting.'),
    text: msg('What readers send appears here, for you to edit and publish.'),
  },
  published: {
    title: msg('No letters have been published yet.'),
    text: msg('What you publish is listed here, and can be taken down again.'),
  },
  declined: {
    title: msg('No letter has been declined.'),
    text: msg('What you decline is kept here, out of public view.'),
  },
};

export function DeskLetters({ letters, status }: { letters: DeskLetter[]; status: LetterStatus }): ReactNode {
  if (letters.length === 0) {
    return (
      <EmptyState title={t(whenEmpty[status].title)} className="border-t-0">
        {t(whenEmpty[status].text)}
      </EmptyState>
    );
  }
  return (
    <ul>
      {letters.map((letter) => (
        <Entry key={letter._id} letter={letter} />
      ))}
    </ul>
  );
}

function Entry({ letter }: { letter: DeskLetter }): ReactNode {
  const { writerName, isVerified, sentAt, edited, reason } = letter;
  return (
    <li
      data-row
      className="grid grid-cols-1 items-start gap-x-8 gap-y-3 border-b py-6 lg:grid-cols-[12rem_minmax(0,42rem)]"
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 lg:flex-col lg:items-start">
        <bdi className="text-sm font-semibold wrap-anywhere">{writerName}</bdi>
        <p className="small-print">{useDates().short(sentAt)}</p>
        {!isVerified && <Badge>{t('Address not verified')}</Badge>}
      </div>
      <div className="space-y-3">
        <h2 dir="auto" className="headline text-2xl wrap-anywhere">
          {edited.title}
        </h2>
        <PrintedLetter letter={edited} />
        <Changes {...letter} />
        {reason && (
          <p className="small-print whitespace-pre-line wrap-anywhere">
            {t('The writer was told: “{reason}”', { reason })}
          </p>
        )}
        <LetterActions letter={letter} />
      </div>
    </li>
  );
}

const fields: (keyof LetterWords)[] = ['title', 'text', 'signature', 'place'];

function Changes({ sent, edited }: DeskLetter): ReactNode {
  // The server and a browser may part words differently.
  const isHydrated = useHydrated();
  const changed = fields.filter((field) => sent[field] !== edited[field]);
  return (
    changed.length > 0 && (
      <details>
        <summary className="link cursor-pointer py-3 text-sm">{t('Compare with what was sent')}</summary>
        <div className="space-y-3 border-y py-3 font-serif text-lg leading-normal wrap-anywhere">
          {isHydrated &&
            changed.map((field) => <MarkedWords key={field} pieces={piecesOf(sent[field], edited[field])} />)}
        </div>
      </details>
    )
  );
}
