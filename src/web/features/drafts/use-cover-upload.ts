import { useEffect, useState } from 'react';
import { type UseFormReturn, useWatch } from 'react-hook-form';
import { ApiError } from '#web/api/send.ts';
import { optionalPicture, storePicture } from '#web/features/pictures/chosen-picture.ts';
import type { ArticleValues } from '#web/features/writing/article-values.ts';

const retryMs = 15_000;

/** Puts the address of the chosen file in its place. */
export async function uploadCover(form: UseFormReturn<ArticleValues>): Promise<void> {
  const picture = form.getValues('articleImage');
  if (typeof picture === 'string') return;
  const { address, deleteAddress = '' } = await storePicture(picture, 'articleImage');
  if (form.getValues('articleImage') !== picture) return;
  form.setValue('imageDeleteUrl', deleteAddress);
  form.setValue('articleImage', address);
}

/** Uploads the cover as soon as it is chosen, so that the draft can name it. True until that is done. */
export function useCoverUpload(form: UseFormReturn<ArticleValues>): boolean {
  const picture = useWatch({ control: form.control, name: 'articleImage' });
  const [refused, setRefused] = useState<unknown>();
  const isWaiting =
    typeof picture !== 'string' && picture !== refused && optionalPicture.safeParse(picture).success;

  useEffect(() => {
    if (!isWaiting) return;
    function attempt(): void {
      uploadCover(form).catch((error: unknown) => {
        const message = error instanceof ApiError ? error.errors.articleImage : undefined;
        if (!message || form.getValues('articleImage') !== picture) return;
        setRefused(picture);
        form.setError('articleImage', { message });
      });
    }
    attempt();
    const timer = setInterval(attempt, retryMs);
    addEventListener('online', attempt);
    return () => {
      clearInterval(timer);
      removeEventListener('online', attempt);
    };
  }, [form, picture, isWaiting]);

  return isWaiting;
}
