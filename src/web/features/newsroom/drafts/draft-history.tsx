import { useQuery } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useState } from 'react';
import type { HistoryEntry } from '#contract/calls/drafts.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { EarlierText } from './earlier-text.tsx';
import type { OpenDraft } from './use-draft.ts';

type Standing = NonNullable<HistoryEntry['standing']>;

const reasons: Record<HistoryEntry['reason'], Message> = {
  autosave: msg('Autosaved'),
  deletion: msg('Before a deletion'),
  replaced: msg('Before it was replaced'),
  refused: msg('From another tab or device'),
  merged: msg('One of two texts written at once'),
  submitted: msg('Submitted'),
};

const standings: Record<Standing, { label: Message; tone?: ComponentProps<typeof Badge>['tone'] }> = {
  live: { label: msg('Live'), tone: 'success' },
  approved: { label: msg('Current, not live') },
  pending: { label: msg('Awaits review'), tone: 'pending' },
  held: { label: msg('On hold') },
  decline: { label: msg('Declined'), tone: 'danger' },
  changesRequested: { label: msg('Changes requested') },
};

export function DraftHistory({ draft, onClose }: { draft: OpenDraft; onClose: () => void }): ReactNode {
  const dates = useDates();
  const [chosenId, choose] = useState<string>();
  const query = { draftId: draft.draftId, articleId: draft.opened.articleId ?? undefined };
  const history = useQuery({
    queryKey: ['draftHistory', query],
    queryFn: () => draft.autosave.flush().then(() => api('GET /draftHistory', { query })),
    gcTime: 0,
  });
  const shownId = chosenId ?? history.data?.[0]?._id;
  return (
    <Dialog title={t('History')} size="page" closesOnOutsideClick onClose={onClose}>
      {history.isPending && <Spinner />}
      <RetryNotice title={t('The history could not be loaded.')} query={history} />
      {history.data?.length === 0 && (
        <p className="text-muted">
          {t('There is no earlier text yet. One is kept every few minutes, and before each large deletion.')}
        </p>
      )}
      {shownId && (
        <div className="grid items-start gap-6 md:grid-cols-[17.5rem_minmax(0,1fr)]">
          <ul aria-label={t('Earlier texts')} className="max-h-48 overflow-y-auto border-t md:max-h-[60svh]">
            {history.data?.map(({ _id, reason, standing, savedAt, words }) => (
              <li key={_id} className="border-b">
                <button
                  type="button"
                  aria-pressed={_id === shownId}
                  className="w-full cursor-pointer border-s-2 border-transparent px-3 py-2 text-start text-sm -outline-offset-2 hover:bg-wash aria-pressed:border-accent aria-pressed:bg-wash"
                  onClick={() => choose(_id)}
                >
                  <span className="flex flex-wrap items-center gap-x-2 font-semibold">
                    {t(reasons[reason])}{' '}
                    {standing && (
                      <Badge tone={standings[standing].tone}>{t(standings[standing].label)}</Badge>
                    )}
                  </span>
                  <span className="small-print">
                    {dates.withTime(savedAt)} ·{' '}
                    <span className="whitespace-nowrap">
                      {t('{count, plural, one {# word} other {# words}}', { count: words })}
                    </span>
                  </span>
                </button>
              </li>
            ))}
          </ul>
          <EarlierText key={shownId} id={shownId} draft={draft} onRestored={onClose} />
        </div>
      )}
    </Dialog>
  );
}
