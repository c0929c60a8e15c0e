import { type ReactNode, useState } from 'react';
import type { DeskCard } from '#contract/calls/articles.ts';
import { declineForm } from '#contract/calls/review.ts';
import { api } from '#web/api/api.ts';
import { isOvertaken } from '#web/features/dashboard/overtaken.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextArea } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { announce } from '#web/ui/popups.ts';
import { useDeskRefresh } from './use-desk-list.ts';

/** By article, so that an editor can close the dialog, read again and carry on. */
const unsentReasons = new Map<string, string>();

interface DeclineDialogProps {
  article: DeskCard;
  onClose: () => void;
  onReread: () => void;
}

export function DeclineDialog({ article, onClose, onReread }: DeclineDialogProps): ReactNode {
  const { _id: id, version } = article;
  const form = useZodForm(declineForm, { declineReason: unsentReasons.get(id) ?? '' });
  const refresh = useDeskRefresh();
  const [isStale, setStale] = useState(false);

  async function decline({ declineReason }: { declineReason: string }): Promise<void> {
    await api('PATCH /declineArticles/:id', { params: { id }, body: { declineReason, version } }).catch(
      explainConflict,
    );
    unsentReasons.delete(id);
    onClose();
    await refresh();
    void announce({ title: 'Declined!', text: 'Article has been declined successfully.' });
  }

  async function explainConflict(error: unknown): Promise<never> {
    if (!isOvertaken(error)) throw error;
    setStale(error.code === 'stale-version');
    await refresh();
    throw new Error(`${error.message} Nothing was done, and your reason is kept.`);
  }

  function setAside(next: () => void): void {
    unsentReasons.set(id, form.getValues('declineReason'));
    next();
  }

  const isEdit = article.status === 'approved';
  return (
    <Dialog
      title={isEdit ? 'Decline this edit' : 'Decline this article'}
      description={article.articleTitle}
      onClose={() => setAside(onClose)}
    >
      <Form form={form} onSubmit={decline}>
        <TextArea
          label="Decline Reason"
          hint={`The author reads this, and can revise and resubmit.${isEdit ? ' The approved version stays live.' : ''}`}
          {...form.register('declineReason')}
        />
        <div className="flex flex-wrap justify-end gap-3">
          <Button variant="secondary" onClick={() => setAside(onClose)}>
            Cancel
          </Button>
          {isStale ? (
            <Button autoFocus onClick={() => setAside(onReread)}>
              Read the new version
            </Button>
          ) : (
            <SubmitButton variant="danger">Decline</SubmitButton>
          )}
        </div>
      </Form>
    </Dialog>
  );
}
