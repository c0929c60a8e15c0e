import type { ReactNode } from 'react';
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

export function DeclineDialog({ article, onClose }: { article: DeskCard; onClose: () => void }): ReactNode {
  const { _id: id, version } = article;
  const form = useZodForm(declineForm, { declineReason: unsentReasons.get(id) ?? '' });
  const refresh = useDeskRefresh();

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
    await refresh();
    throw new Error(`${error.message} Nothing was declined. Close this to look again; your reason is kept.`);
  }

  function setAside(): void {
    unsentReasons.set(id, form.getValues('declineReason'));
    onClose();
  }

  const isEdit = article.status === 'approved';
  return (
    <Dialog
      title={isEdit ? 'Decline this edit' : 'Decline this article'}
      description={article.articleTitle}
      onClose={setAside}
    >
      <Form form={form} onSubmit={decline}>
        <TextArea
          label="Decline Reason"
          hint={`The author reads this, and can revise and resubmit.${isEdit ? ' The approved version stays live.' : ''}`}
          {...form.register('declineReason')}
        />
        <div className="flex flex-wrap justify-end gap-3">
          <Button variant="secondary" onClick={setAside}>
            Cancel
          </Button>
          <SubmitButton variant="danger">Decline</SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
