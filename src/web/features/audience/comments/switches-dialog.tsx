import { type ReactNode, useRef } from 'react';
import { t } from '#contract/messages.ts';
import { StorySwitches } from '#web/features/newsroom/articles/story-switches.tsx';
import { Dialog } from '#web/ui/dialog.tsx';

export function SwitchesDialog({
  articleId,
  onClose,
}: {
  articleId: string;
  onClose: () => void;
}): ReactNode {
  const isChanged = useRef(false);
  return (
    <Dialog
      title={t('Readers’ responses')}
      size="small"
      onClose={() => (isChanged.current ? location.reload() : onClose())}
    >
      <StorySwitches storyId={articleId} onChanged={() => (isChanged.current = true)} />
    </Dialog>
  );
}
