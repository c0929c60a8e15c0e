import { clsx } from 'clsx';
import { type ChangeEvent, type ReactNode, useRef } from 'react';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { TickBox } from '#web/features/newsroom/review/queue/tick-box.tsx';
import { ArchiveRow } from './archive-row.tsx';
import type { Place } from './use-place.ts';

interface ArchiveTableProps {
  articles: DeskCard[];
  place: Place;
  /** These rows only hold the place of those that are loading. */
  isStale: boolean;
}

export function ArchiveTable({ articles, place, isStale }: ArchiveTableProps): ReactNode {
  const lastTicked = useRef<string>(undefined);
  const areAllTicked = place.ticked.length === articles.length;

  /** With Shift, it takes in every row from the one that was ticked before. */
  function tick(index: number, { target, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    const last = articles.findIndex(({ _id }) => _id === lastTicked.current);
    const other = nativeEvent instanceof MouseEvent && nativeEvent.shiftKey && last >= 0 ? last : index;
    place.tick(articles.slice(Math.min(index, other), Math.max(index, other) + 1), target.checked);
    lastTicked.current = articles[index]?._id;
  }

  return (
    <table inert={isStale} className={clsx('dense-table', isStale && 'opacity-50')}>
      <caption className="sr-only">{t('All Articles')}</caption>
      <thead>
        <tr>
          <td data-tick>
            <TickBox
              label={t('Select all on this page')}
              // verbatim: ARIA's names of keys
              aria-keyshortcuts="Shift+X"
              checked={areAllTicked}
              onChange={() => place.tick(articles, !areAllTicked)}
            />
            <span aria-hidden className="small-print xl:hidden">
              {t('Select all')}
            </span>
          </td>
          <th scope="col">{t('Article')}</th>
          <th scope="col" className="w-[11%]">
            {t('Author')}
          </th>
          <th scope="col" className="w-[11%]">
            {t('Publisher')}
          </th>
          <th scope="col" className="w-[13%]">
            {t('Tags')}
          </th>
          <th scope="col" className="w-[14%]">
            {t('State')}
          </th>
          <th scope="col" className="w-36">
            {t('Date')}
          </th>
        </tr>
      </thead>
      <tbody>
        {articles.map((article, index) => (
          <ArchiveRow
            key={article._id}
            article={article}
            isTicked={place.ticked.includes(article)}
            onTick={(event) => tick(index, event)}
            onOpen={() => place.leaveBy(article._id)}
          />
        ))}
      </tbody>
    </table>
  );
}
