import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { giveIdempotencyKey } from '#web/api/idempotency-key.ts';
import { randomId } from '#web/api/random-id.ts';
import { bodyBox } from '#web/features/base/markup/body-field.tsx';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { notify } from '#web/ui/popups.ts';
import { rich } from '#web/ui/rich.tsx';
import { UpdateFields, type UpdateValues, updateValues } from './update-fields.tsx';

interface PostFormProps {
  articleId: string;
  signature: string;
  isRunning: boolean;
  /** Whether or not it was posted, since a refusal tells that the story has changed. */
  onAnswer: (isPosted: boolean) => void;
}

const call = 'POST /approvedArticles/:id/updates';

export function PostForm({ articleId, signature, isRunning, onAnswer }: PostFormProps): ReactNode {
  const form = useZodForm(updateValues, { headline: '', body: '', sent: null });

  async function post({ sent, ...body }: UpdateValues): Promise<void> {
    const input = { params: { id: articleId }, body };
    const words = JSON.stringify(body);
    const key = sent?.words === words ? sent.key : randomId();
    form.setValue('sent', { key, words });
    giveIdempotencyKey(call, input, key);
    await api(call, input).catch((error: unknown) => {
      onAnswer(false);
      throw error;
    });
    form.reset();
    onAnswer(true);
    notify(t('The update is posted.'), 'success');
    // On a phone the keyboard would cover it.
    if (matchMedia('(pointer: fine)').matches) setTimeout(() => bodyBox()?.focus());
  }

  return (
    <KeptForm subject={`update:${articleId}`} form={form} onSubmit={post} aria-label={t('Post an update')}>
      <UpdateFields form={form} />
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="small-print min-w-0">
          {rich('It will be signed {name}.', {
            name: <bdi className="font-semibold text-soft">{signature}</bdi>,
          })}
        </p>
        <SubmitButton disabled={!isRunning} className="max-sm:w-full">
          {t('Post the update')}
        </SubmitButton>
      </div>
    </KeptForm>
  );
}
