import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { countOf } from '#web/shared/formats/counts.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';

const deeds = { approve: 'approved', decline: 'declined', delete: 'moved to the bin' };

export type BulkAction = keyof typeof deeds;
export type BulkOutcome = Answer<'POST /articles/bulk'> & { action: BulkAction; articles: DeskCard[] };

/** What became of each article, the refused ones first. */
export function BulkReport({
  outcome,
  onDismiss,
}: {
  outcome: BulkOutcome;
  onDismiss: () => void;
}): ReactNode {
  const { action, articles, results } = outcome;
  const done = results.filter(({ ok }) => ok);
  const refused = results.filter(({ ok }) => !ok);
  const isEdit = (id: string): boolean => articles.some((row) => row._id === id && row.revisionStatus);
  const deedOn = (id: string): string => (action === 'delete' && isEdit(id) ? 'discarded' : deeds[action]);
  const hasEdits = results.some(({ id }) => isEdit(id));
  const summary = hasEdits
    ? `${results.length} ${action === 'delete' ? 'deleted' : deeds[action]}`
    : `${countOf(results.length, 'article')} ${deeds[action]}`;
  return (
    <Notice
      kind={refused.length > 0 ? 'pending' : 'success'}
      title={`${done.length} of ${summary}`}
      className="my-3 items-start!"
      action={
        <Button variant="secondary" size="small" onClick={onDismiss}>
          {t('Dismiss')}
        </Button>
      }
    >
      <ul className="mt-1">
        {[...refused, ...done].map(({ id, ok, detail }) => (
          <li key={id}>
            <bdi>{articles.find(({ _id }) => _id === id)?.articleTitle}</bdi>:{isEdit(id) ? ' edit ' : ' '}
            {ok ? (
              `${deedOn(id)}.`
            ) : (
              <strong>
                not {deedOn(id)}. {detail}
              </strong>
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
