import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { Rating } from '#contract/calls/ratings.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { isOvertaken } from '#web/shared/forms/overtaken.ts';
import { announce, confirmDeletion, toast } from '#web/ui/popups.ts';

export function RatingActions({ opinion }: { opinion: Rating }): ReactNode {
  const { revalidate } = useRevalidator();
  const params = { id: opinion._id };

  async function settle(change: Promise<unknown>, outcome: string): Promise<void> {
    try {
      await change;
      toast(outcome);
    } catch (error) {
      if (!isOvertaken(error)) throw error;
      void announce({
        kind: 'warning',
        title: t('This has changed'),
        text: t(
          'It was rewritten or removed while you were reading, so nothing was done. The list is now up to date.',
        ),
      });
    }
    await revalidate();
  }

  function mark(status: 'approved' | 'hidden', outcome: string): Promise<void> {
    return settle(
      api('PATCH /opinions/:id', { params, body: { status, version: opinion.version } }),
      outcome,
    );
  }

  async function remove(): Promise<void> {
    if (await confirmDeletion()) await settle(api('DELETE /opinions/:id', { params }), t('Deleted!'));
  }

  return (
    <div className="flex flex-wrap gap-2">
      {opinion.status !== 'approved' && (
        <ActionButton
          variant="primary"
          action={() => mark('approved', t('Approved. Readers can see it now.'))}
        >
          {t('Approve')}
        </ActionButton>
      )}
      {opinion.status !== 'hidden' && (
        <ActionButton action={() => mark('hidden', t('Hidden from readers.'))}>{t('Hide')}</ActionButton>
      )}
      <ActionButton variant="quiet" className="text-danger" action={remove}>
        {t('Delete')}
      </ActionButton>
    </div>
  );
}
