import type { ReactNode } from 'react';
import { Controller } from 'react-hook-form';
import { feedbackForm, type Rating } from '#contract/calls/ratings.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { useSession } from '#web/shared/session/session.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { StarInput } from '#web/ui/stars.tsx';
import { acknowledge } from './acknowledge.ts';
import { WithdrawFeedback } from './withdraw-feedback.tsx';

interface FeedbackDialogProps {
  earlier: Rating | null;
  onClose: () => void;
}

export function FeedbackDialog({ earlier, onClose }: FeedbackDialogProps): ReactNode {
  const form = useZodForm(feedbackForm, earlier ?? { rating: 0, title: '', text: '' });
  const { refresh } = useSession();

  async function send(body: Pick<Rating, 'rating' | 'title' | 'text'>): Promise<void> {
    const { opinion } = await api('PUT /myFeedback', { body });
    onClose();
    acknowledge('feedback', opinion);
    if (earlier?.status === 'approved') await refresh();
  }

  return (
    <Dialog
      title={t('Send Feedback')}
      description={
        earlier
          ? t(
              'This replaces your earlier feedback. Once an editor approves it, it may appear on the front page with your name and photo.',
            )
          : t('Once an editor approves it, it may appear on the front page with your name and photo.')
      }
      onClose={onClose}
    >
      <KeptForm subject="feedback" form={form} onSubmit={send}>
        <Controller
          control={form.control}
          name="rating"
          render={({ field }) => <StarInput label={t('Rating')} {...field} />}
        />
        <TextField label={t('Title')} {...form.register('title')} />
        <TextArea label={t('Feedback')} {...form.register('text')} />
        <div className="flex flex-wrap items-center justify-between gap-3">
          <SubmitButton>{t('Send Feedback')}</SubmitButton>
          {earlier && <WithdrawFeedback id={earlier._id} onWithdrawn={onClose} />}
        </div>
      </KeptForm>
    </Dialog>
  );
}
