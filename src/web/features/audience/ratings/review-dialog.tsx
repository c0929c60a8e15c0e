import type { ReactNode } from 'react';
import { Controller } from 'react-hook-form';
import { type Rating, reviewForm } from '#contract/calls/ratings.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextArea } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { StarInput } from '#web/ui/stars.tsx';
import { acknowledge } from './acknowledge.ts';
import { reviewSubject } from './review-subject.ts';

interface ReviewDialogProps {
  articleId: string;
  earlier: Rating | null | undefined;
  onSaved: (review: Rating | null) => void;
  onClose: () => void;
}

export function ReviewDialog({ articleId, earlier, onSaved, onClose }: ReviewDialogProps): ReactNode {
  const form = useZodForm(reviewForm, earlier ?? { rating: 0, text: '' });

  async function send(body: Pick<Rating, 'rating' | 'text'>): Promise<void> {
    const { opinion } = await api('PUT /approvedArticles/:id/myReview', { params: { id: articleId }, body });
    onSaved(opinion);
    onClose();
    acknowledge('review', opinion);
  }

  return (
    <Dialog
      title={earlier ? t('Change your review') : t('Write a review')}
      description={t(
        'Your review waits for an editor. Once approved, it appears under the story with your name and photo.',
      )}
      onClose={onClose}
    >
      <KeptForm subject={reviewSubject(articleId)} form={form} onSubmit={send}>
        <Controller
          control={form.control}
          name="rating"
          render={({ field }) => <StarInput label={t('Rating')} {...field} />}
        />
        <TextArea
          label={t('Review')}
          hint={t('Optional. A rating alone counts too.')}
          rows={6}
          {...form.register('text')}
        />
        <SubmitButton className="self-start">{t('Send Review')}</SubmitButton>
      </KeptForm>
    </Dialog>
  );
}
