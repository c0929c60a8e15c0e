import type { ReactNode } from 'react';
import type { StoredFront } from '#contract/calls/front.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { useLeaveGuard } from '#web/shared/forms/use-leave-guard.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { confirm, notify } from '#web/ui/popups.ts';
import { ClashNotice } from './clash-notice.tsx';
import { inBrief } from './differences.ts';
import { useFront } from './use-front.ts';

export function FrontNotices({ onView }: { onView: (version?: StoredFront) => void }): ReactNode {
  const { draft, desk, failure, isClashing } = useFront();
  return (
    <>
      {(failure || isClashing) && <LeaveGuard />}
      {failure && (
        <Notice
          kind="error"
          title={t('Your latest changes are not saved yet')}
          action={<ActionButton action={() => draft.save()}>{t('Try again')}</ActionButton>}
        >
          {joinSentences(failure, t('This tab keeps them, even if you reload it.'))}
        </Notice>
      )}
      {isClashing && <ClashNotice />}
      <Arrivals />
      {desk.draft?.isBehind && (
        <Notice
          action={
            desk.published && (
              <Button variant="secondary" size="small" onClick={() => onView(desk.published ?? undefined)}>
                {t('See the public front')}
              </Button>
            )
          }
        >
          {t(
            'The public front has changed since this draft was begun. Publishing the draft undoes that change.',
          )}
        </Notice>
      )}
      {desk.scheduled && <Scheduled version={desk.scheduled} onView={onView} />}
    </>
  );
}

function LeaveGuard(): ReactNode {
  useLeaveGuard(() =>
    confirm({
      title: t('Leave without saving?'),
      text: t(
        'Your latest changes are only in this tab. They are lost if you close it before you come back.',
      ),
      confirmLabel: t('Leave'),
      cancelLabel: t('Stay'),
    }),
  );
  return null;
}

function Arrivals(): ReactNode {
  const { draft, arrived } = useFront();
  const [name, ...others] = arrived.names;
  return (
    arrived.changes.length > 0 && (
      <Notice
        title={
          name && others.length === 0
            ? t('{name} has worked on this front', { name })
            : t('This front was changed elsewhere')
        }
        action={
          <Button variant="secondary" size="small" onClick={() => draft.markSeen()}>
            {t('OK')}
          </Button>
        }
      >
        {inBrief(arrived.changes)}
      </Notice>
    )
  );
}

function Scheduled({
  version,
  onView,
}: {
  version: StoredFront;
  onView: (version?: StoredFront) => void;
}): ReactNode {
  const { draft, desk } = useFront();
  const dates = useDates();

  async function unschedule(): Promise<void> {
    await draft.act((seenVersion) =>
      api('DELETE /front/publication', { query: { ...draft.query, seenVersion } }),
    );
    onView();
    notify(
      joinSentences(t('It is the draft again.'), desk.draft && t('The other draft is in the history.')),
      'success',
    );
  }

  return (
    <Notice
      kind="success"
      action={
        <div className="flex flex-wrap gap-2">
          <Button variant="secondary" size="small" onClick={() => onView(version)}>
            {t('See it')}
          </Button>
          <ActionButton action={unschedule}>{t('Unschedule and edit')}</ActionButton>
        </div>
      }
    >
      {t('A scheduled front replaces this one on {time}.', {
        time: dates.withTime(version.publishAt ?? version.savedAt),
      })}
    </Notice>
  );
}
