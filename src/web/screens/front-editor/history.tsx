import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import type { StoredFront } from '#contract/calls/front.ts';
import { msg, t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { notify } from '#web/ui/popups.ts';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { differences, inBrief } from './differences.ts';
import { useFront } from './use-front.ts';

const stateNames = {
  draft: msg('Draft'),
  scheduled: msg('Scheduled'),
  published: msg('Live'),
  earlier: msg('Was public'),
  setAside: msg('Never published'),
};

export function HistoryButton({ onView }: { onView: (version: StoredFront) => void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
        {t('History')}
      </Button>
      <Dialog open={isOpen} title={t('Earlier fronts')} size="large" closesOnOutsideClick onClose={close}>
        <Versions
          onDone={close}
          onView={(version) => {
            close();
            onView(version);
          }}
        />
      </Dialog>
    </>
  );
}

interface Exits {
  onView: (version: StoredFront) => void;
  onDone: () => void;
}

function Versions(exits: Exits): ReactNode {
  const { draft, desk } = useFront();
  const history = useQuery({
    queryKey: ['frontHistory', draft.query],
    queryFn: () => api('GET /front/history', { query: draft.query }),
    gcTime: 0,
  });
  if (history.isPending) return <Spinner showLabel />;
  const versions = history.data ?? [];
  const publicOnes = versions.filter(({ state }) => state !== 'setAside');
  return (
    <>
      <RetryNotice title={t('The history could not be loaded.')} query={history} />
      {history.data?.length === 0 && (
        <p className="text-soft">{t('Each front that you publish or discard is kept here.')}</p>
      )}
      <ul>
        {versions.map((version) => {
          const before =
            version.state === 'setAside' ? desk.blocks : publicOnes[publicOnes.indexOf(version) + 1]?.blocks;
          const changes = before ? differences(before, version.blocks) : [];
          return <Version key={version._id} version={version} changes={changes} {...exits} />;
        })}
      </ul>
    </>
  );
}

function Version({
  version,
  changes,
  onView,
  onDone,
}: Exits & { version: StoredFront; changes: string[] }): ReactNode {
  const { state, savedAt, editorName } = version;
  const dates = useDates();
  const id = useId();
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t py-3">
      <div id={id} className="min-w-0 flex-1 basis-64 text-sm">
        <p className="flex flex-wrap items-center gap-x-2">
          <time dateTime={savedAt} className="font-semibold">
            {dates.withTime(savedAt)}
          </time>
          <Badge tone={state === 'published' ? 'success' : 'neutral'}>{t(stateNames[state])}</Badge>
          <bdi>{editorName}</bdi>
        </p>
        <p className="small-print">{inBrief(changes)}</p>
      </div>
      <div className="flex gap-2">
        <Button variant="secondary" size="small" aria-describedby={id} onClick={() => onView(version)}>
          {t('Preview|verb')}
        </Button>
        <BringBackButton version={version} describedBy={id} onDone={onDone} />
      </div>
    </li>
  );
}

function BringBackButton({
  version,
  describedBy,
  onDone,
}: {
  version: StoredFront;
  describedBy?: string;
  onDone: () => void;
}): ReactNode {
  const { draft } = useFront();

  async function bringBack(): Promise<void> {
    const params = { id: version._id };
    await draft.act((seenVersion) => api('PUT /front/history/:id/draft', { params, body: { seenVersion } }));
    onDone();
    notify(
      draft.state.desk.draft
        ? t('It is the draft now. Readers see it once you publish.')
        : t('This is what readers see.'),
      'success',
    );
  }

  return (
    <ActionButton aria-describedby={describedBy} action={bringBack}>
      {t('Bring back')}
    </ActionButton>
  );
}

/** Stands over the preview while that shows something other than the draft. */
export function EarlierNotice({
  version,
  onLeave,
}: {
  version: StoredFront;
  onLeave: () => void;
}): ReactNode {
  const dates = useDates();
  const time = dates.withTime(version.publishAt ?? version.savedAt);
  return (
    <Notice
      action={
        <div className="flex flex-wrap gap-2">
          {!version.publishAt && <BringBackButton version={version} onDone={onLeave} />}
          <Button autoFocus variant="secondary" size="small" onClick={onLeave}>
            {t('Stop viewing')}
          </Button>
        </div>
      }
    >
      {t('The preview shows the front of {time}, with today’s stories.', { time })}
    </Notice>
  );
}
