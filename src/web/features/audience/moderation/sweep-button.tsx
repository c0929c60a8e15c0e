import { type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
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
  const refresh = useRefresh();

  async function remove({ upTo, writerId }: typeof sweep, reason: string): Promise<void> {
    const { modifiedCount } = await api('POST /moderation/sweep', { body: { upTo, writerId, reason } });
    toast(t('{count, number} removed. Each can be approved again under Removed.', { count: modifiedCount }));
    void refresh();
  }

  return (
    <>
      <Button size="small" variant="secondary" className={className} onClick={() => setAsked(sweep)}>
        {t('Remove all {count, number} that wait', { count: sweep.count })}
      </Button>
      {asked && (
        <ReasonDialog
          title={t('Remove all {count, number} that wait', { count: asked.count })}
          subject={asked.writerId ?? 'flood'}
          onChoose={(reason) => remove(asked, reason)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
