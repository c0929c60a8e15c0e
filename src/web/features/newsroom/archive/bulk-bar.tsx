import { type ReactNode, useState } from 'react';
import { awaitsDecision } from '#contract/article-status.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { BulkActions } from '#web/features/newsroom/review/queue/bulk-actions.tsx';
import { type BulkOutcome, BulkReport } from '#web/features/newsroom/review/queue/bulk-report.tsx';
import { Button } from '#web/ui/button.tsx';
import { ChangeDialog } from './change-dialog.tsx';
import { type ChangeOutcome, ChangeReport } from './change-report.tsx';
import type { Place } from './use-place.ts';

/** Stays at the foot of the window, so that neither a tick nor a report moves the rows. */
export function BulkBar({ place, publishers }: { place: Place; publishers: string[] }): ReactNode {
  const { ticked } = place;
  const [changing, setChanging] = useState<DeskCard[]>();
  const [outcome, setOutcome] = useState<BulkOutcome | ChangeOutcome>();
  const waiting = ticked.filter(awaitsDecision);
  const dismiss = (): void => setOutcome(undefined);

  /** The rows stay ticked in their new versions, for a further change. */
  function finish(finished: ChangeOutcome): void {
    setOutcome(finished);
    place.tick(
      finished.results.flatMap(({ id, version }) => (version ? { _id: id, version } : [])),
      true,
    );
  }

  return (
    <div className="sticky bottom-0 z-10 bg-paper">
      {outcome && (
        <div
          role="region"
          aria-label={t('Outcome')}
          tabIndex={0}
          className="max-h-[35svh] overflow-y-auto *:my-0"
        >
          {'action' in outcome ? (
            <BulkReport outcome={outcome} onDismiss={dismiss} />
          ) : (
            <ChangeReport outcome={outcome} onDismiss={dismiss} />
          )}
        </div>
      )}
      <div
        className={
          ticked.length > 0 ? 'flex flex-wrap items-center gap-x-1.5 border-t border-ink py-1.5' : undefined
        }
      >
        <p role="status" className="text-sm font-semibold not-empty:me-2">
          {ticked.length > 0 && t('{count} selected', { count: ticked.length })}
        </p>
        {ticked.length > 0 && (
          <>
            <Button
              variant="secondary"
              size="small"
              aria-haspopup="dialog"
              // verbatim: ARIA's names of keys
              aria-keyshortcuts="Shift+C"
              onClick={() => setChanging(ticked)}
            >
              {t('Change…')}
            </Button>
            {waiting.length > 0 && (
              <BulkActions articles={waiting} areWaiting offersDelete={false} onOutcome={setOutcome} />
            )}
            <Button
              variant="quiet"
              size="small"
              className="ms-auto"
              onClick={() => place.tick(ticked, false)}
            >
              {t('Select none')}
            </Button>
          </>
        )}
      </div>
      {changing && (
        <ChangeDialog
          articles={changing}
          publishers={publishers}
          onOutcome={finish}
          onClose={() => setChanging(undefined)}
        />
      )}
    </div>
  );
}
