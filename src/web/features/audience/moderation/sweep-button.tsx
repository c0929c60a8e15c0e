import { type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { announceFailure } from '#web/shared/forms/announce-failure.ts';
import { Button } from '#web/ui/button.tsx';
import { toast } from '#web/ui/popups.ts';
import { ReasonDialog } from './reason-dialog.tsx';
import { useRefresh } from './use-decisions.ts';

interface SweepButtonProps {
  count: number;
  /** When they were counted. What has come since is left. */
  upTo: string;
  /** Without one, it is all that new accounts have sent. */
  writerId?: string;
  className?: string;
}

export function SweepButton({ className, ...sweep }: SweepButtonProps): ReactNode {
  // Kept as it was when the button was pressed, since the panel may turn to another writer meanwhile.
  const [asked, setAsked] = useState<typeof sweep>();
  const [isBusy, setBusy] = useState(false);
  const refresh = useRefresh();

  async function remove({ upTo, writerId }: typeof sweep, reason: string): Promise<boolean> {
    setBusy(true);
    const answer = await api('POST /moderation/sweep', { body: { upTo, writerId, reason } }).catch(
      announceFailure,
    );
    setBusy(false);
    if (!answer) return false;
    toast(
      t('{count, number} removed. Each can be approved again under Removed.', {
        count: answer.modifiedCount,
      }),
    );
    void refresh();
    return true;
  }

  return (
    <>
      <Button
        size="small"
        variant="secondary"
        className={className}
        busy={isBusy}
        onClick={() => setAsked(sweep)}
      >
        {t('Remove all {count, number} that wait', { count: sweep.count })}
      </Button>
      {asked && (
        <ReasonDialog
          title={t('Remove all {count, number} that wait', { count: asked.count })}
          subject={asked.writerId ?? 'flood'}
          warning={
            asked.writerId
              ? t('Undo does not bring them back. Each can be approved under Removed.')
              : t(
                  'This takes in any honest newcomer’s too, and Undo does not bring them back. Each can be approved under Removed.',
                )
          }
          onChoose={(reason) => remove(asked, reason)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
