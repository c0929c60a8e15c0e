import { type ReactNode, useState } from 'react';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import type { Select } from '../selection.ts';
import { BulkActions } from './bulk-actions.tsx';
import { type BulkOutcome, BulkReport } from './bulk-report.tsx';
import { QueueRow } from './queue-row.tsx';
import { TickBox } from './tick-box.tsx';

interface QueueListProps {
  articles: DeskCard[];
  areWaiting: boolean;
  onOpen: Select;
}

export function QueueList({ articles, areWaiting, onOpen }: QueueListProps): ReactNode {
  // Kept as they were when ticked, so that a version that arrives later is not approved unseen.
  const [everTicked, setTicked] = useState<DeskCard[]>([]);
  const [outcome, setOutcome] = useState<BulkOutcome>();
  const ticked = everTicked.filter((article) => isAmong(articles, article));
  const areAllTicked = ticked.length === articles.length;

  function toggle(article: DeskCard): void {
    setTicked(
      isAmong(ticked, article) ? ticked.filter(({ _id }) => _id !== article._id) : [...ticked, article],
    );
  }

  function finish(finished: BulkOutcome): void {
    setOutcome(finished);
    setTicked([]);
  }

  return (
    <>
      {outcome && <BulkReport outcome={outcome} onDismiss={() => setOutcome(undefined)} />}
      {articles.length > 0 && (
        <div className="needs-script sticky top-0 z-10 flex min-h-12 flex-wrap items-center gap-x-2 border-b border-ink bg-paper">
          <TickBox
            label={t('Select all on this page')}
            checked={areAllTicked}
            onChange={() => setTicked(areAllTicked ? [] : articles)}
          />
          <p role="status" className="small-print me-2 max-sm:grow">
            {ticked.length > 0 ? t('{count} selected', { count: ticked.length }) : t('Select all')}
          </p>
          {ticked.length > 0 && <BulkActions articles={ticked} areWaiting={areWaiting} onOutcome={finish} />}
        </div>
      )}
      {articles.map((article) => (
        <QueueRow
          key={article._id}
          article={article}
          isTicked={isAmong(ticked, article)}
          onTick={() => toggle(article)}
          onOpen={onOpen}
        />
      ))}
    </>
  );
}

function isAmong(articles: DeskCard[], { _id }: DeskCard): boolean {
  return articles.some((article) => article._id === _id);
}
