import { type ReactNode, useState } from 'react';
import { useRevalidator } from 'react-router';
import type { DeskLetter } from '#contract/calls/reader-letters.ts';
import { t } from '#contract/messages.ts';
import type { LetterStatus } from '#contract/reader-letters.ts';
import { api } from '#web/api/api.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { isOvertaken } from '#web/shared/forms/overtaken.ts';
import { Button } from '#web/ui/button.tsx';
import { announce, confirmDeletion, toast } from '#web/ui/popups.ts';
import { DeclineLetterDialog } from './decline-letter-dialog.tsx';
import { EditLetterDialog } from './edit-letter-dialog.tsx';

export function LetterActions({ letter }: { letter: DeskLetter }): ReactNode {
  const { revalidate } = useRevalidator();
  const [dialog, setDialog] = useState<'edit' | 'decline'>();
  const close = (): void => setDialog(undefined);
  const params = { id: letter._id };

  async function settle(change: Promise<unknown>, outcome: string): Promise<void> {
    try {
      await change;
      toast(outcome);
    } catch (error) {
      if (!isOvertaken(error)) throw error;
      void announce({ kind: 'warning', title: t('Nothing was done'), text: error.message });
    }
    close();
    await revalidate();
  }

  function decide(status: LetterStatus, outcome: string, reason = ''): Promise<void> {
    const body = { status, reason, seenVersion: letter.version };
    return settle(api('PUT /deskLetters/:id/status', { params, body }), outcome);
  }

  async function remove(): Promise<void> {
    if (await confirmDeletion(t('The letter is deleted for good, for its writer too.')))
      await settle(api('DELETE /letters/:id', { params }), t('Deleted!'));
  }

  return (
    <div className="flex flex-wrap gap-2 pt-1">
      {letter.status !== 'published' && (
        <ActionButton variant="primary" action={() => decide('published', t('The letter is published.'))}>
          {t('Publish')}
        </ActionButton>
      )}
      <Button variant="secondary" size="small" className="needs-script" onClick={() => setDialog('edit')}>
        {t('Edit')}
      </Button>
      {letter.status === 'waiting' ? (
        <Button
          variant="secondary"
          size="small"
          className="needs-script"
          onClick={() => setDialog('decline')}
        >
          {t('Decline')}
        </Button>
      ) : (
        <ActionButton action={() => decide('waiting', t('The letter is waiting again.'))}>
          {letter.status === 'published' ? t('Take down') : t('Reconsider')}
        </ActionButton>
      )}
      <ActionButton variant="quiet" className="text-danger" action={remove}>
        {t('Delete')}
      </ActionButton>
      {dialog === 'edit' && <EditLetterDialog letter={letter} onClose={close} />}
      {dialog === 'decline' && (
        <DeclineLetterDialog
          id={letter._id}
          onDecline={(reason) => decide('declined', t('The letter is declined.'), reason)}
          onClose={close}
        />
      )}
    </div>
  );
}
