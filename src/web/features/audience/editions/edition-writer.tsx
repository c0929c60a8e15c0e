import { type ReactNode, useEffect } from 'react';
import { useNavigate } from 'react-router';
import type { Edition, EditionChoices } from '#contract/calls/editions.ts';
import { editionsDeskPath } from '#contract/editions.ts';
import { t } from '#contract/messages.ts';
import { useHasUnsentPicture } from '#web/features/base/markup/unsent-pictures.ts';
import { statusWords } from '#web/features/newsroom/drafts/draft-bar.tsx';
import { BarFrame } from '#web/features/newsroom/story-editor/top-bar.tsx';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { useLeaveGuard } from '#web/shared/forms/use-leave-guard.ts';
import { confirm } from '#web/ui/popups.ts';
import { ThemeSwitch } from '#web/ui/theme-switch.tsx';
import { BesidePreview } from './beside-preview.tsx';
import { deleteEdition } from './edition-actions.ts';
import { EditionSheet } from './edition-sheet.tsx';
import { EditionBadge } from './edition-status.tsx';
import { LetterPreview } from './letter-preview.tsx';
import { SendButtons } from './send-buttons.tsx';
import { useWriting, type Writing } from './use-writing.ts';
import { WritingNotices } from './writing-notices.tsx';

interface WriterProps {
  userId: string;
  edition: Edition;
  choices: EditionChoices;
  lastSendAt: string | null;
  onChange: (edition: Edition) => void;
}

export function EditionWriter({
  userId,
  edition: opened,
  choices,
  lastSendAt,
  onChange,
}: WriterProps): ReactNode {
  const navigate = useNavigate();
  const writing = useWriting(userId, opened);
  const { edition, saver, phase, isUnsaved, isAtRisk } = writing;
  const isUploading = useHasUnsentPicture();

  useEffect(() => {
    if (edition.status !== 'draft') onChange(edition);
  }, [edition, onChange]);

  async function discard(): Promise<void> {
    if (await deleteEdition(edition, userId)) await navigate(editionsDeskPath, { replace: true });
  }

  return (
    <div
      onKeyDown={(event) => {
        if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        void saver.sync();
      }}
    >
      <BarFrame backTo={editionsDeskPath}>
        <div className="flex h-9 min-w-0 items-center gap-x-3 max-md:order-last max-md:w-full max-md:ps-2.5 md:flex-1">
          <EditionBadge status="draft" />
          <p className="small-print truncate">
            {isAtRisk || isUploading
              ? t('Not saved yet')
              : t(statusWords[!isUnsaved ? 'saved' : phase === 'deleted' ? 'refused' : phase])}
          </p>
        </div>
        <div className="flex h-13 items-center justify-end gap-2 max-md:flex-1">
          <ThemeSwitch className="max-lg:hidden" />
          <SendButtons saver={saver} lastSendAt={lastSendAt} isUploading={isUploading} onSent={onChange} />
        </div>
      </BarFrame>
      <BesidePreview
        label={t('Write')}
        notices={<WritingNotices userId={userId} writing={writing} />}
        preview={<LetterPreview edition={edition} save={() => saver.saved()} />}
      >
        <h1 className="sr-only">{t('Edition')}</h1>
        <EditionSheet writing={writing} choices={choices} />
        <ActionButton variant="text" className="mt-8" action={discard}>
          {t('Delete this draft')}
        </ActionButton>
      </BesidePreview>
      {(isUnsaved || isUploading) && <LeaveGuard writing={writing} isUploading={isUploading} />}
    </div>
  );
}

function LeaveGuard({
  writing: { saver },
  isUploading,
}: {
  writing: Writing;
  isUploading: boolean;
}): ReactNode {
  useLeaveGuard(async () => {
    if (saver.state.phase === 'deleted') return true;
    // A save that ended first would take this guard away, with the move that it holds.
    if (!isUploading && !saver.state.refusal && !saver.state.isAtRisk) {
      void saver.sync();
      return true;
    }
    return confirm({
      title: t('The latest changes are not saved'),
      text: t('If you leave now, they may be lost.'),
      confirmLabel: t('Leave anyway'),
    });
  });
  return null;
}
