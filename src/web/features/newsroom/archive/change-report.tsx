import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import type { BulkChange } from '#contract/calls/archive.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { rich } from '#web/ui/rich.tsx';
import { changeWording } from './change-wording.ts';

export type ChangeOutcome = Answer<'POST /archive/changes'> &
  Pick<BulkChange, 'change'> & { articles: DeskCard[] };

/** How many were changed, and each that could not be, with the reason. */
export function ChangeReport({
  outcome: { change, articles, results },
  onDismiss,
}: {
  outcome: ChangeOutcome;
  onDismiss: () => void;
}): ReactNode {
  const refusals = results.filter(({ ok }) => !ok);
  const needless = results.filter(({ unchanged }) => unchanged).length;
  const total = results.length;
  return (
    <Notice
      title={t(changeWording[change].report, { done: total - refusals.length - needless, total })}
      kind={refusals.length === 0 ? 'success' : 'pending'}
      action={
        <Button size="small" variant="secondary" className="self-start" onClick={onDismiss}>
          {t('Dismiss')}
        </Button>
      }
    >
      {needless > 0 && (
        <p>
          {t('{count, plural, one {# article} other {# articles}} needed no change.', { count: needless })}
        </p>
      )}
      {refusals.map(({ id, detail: reason }) => (
        <p key={id}>
          {rich('{title}: <strong>not changed. {reason}</strong>', {
            title: <bdi>{articles.find((article) => article._id === id)?.articleTitle}</bdi>,
            reason,
            strong: (words) => <strong>{words}</strong>,
          })}
        </p>
      ))}
    </Notice>
  );
}
