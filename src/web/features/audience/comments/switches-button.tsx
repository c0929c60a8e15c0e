import { type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';

/** Every signed-in reader's article has this script, so the dialog comes only with a press. */
export function SwitchesButton({ articleId }: { articleId: string }): ReactNode {
  const [dialog, setDialog] = useState<ReactNode>();

  async function open(): Promise<void> {
    const { SwitchesDialog } = await import('./switches-dialog.tsx');
    setDialog(<SwitchesDialog articleId={articleId} onClose={() => setDialog(undefined)} />);
  }

  return (
    <>
      <ActionButton action={open} className="whitespace-nowrap">
        {t('Comments and ratings')}
      </ActionButton>
      {dialog}
    </>
  );
}
