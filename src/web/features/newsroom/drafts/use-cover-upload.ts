import { useEffect, useState } from 'react';
import { type UseFormReturn, useWatch } from 'react-hook-form';
import { quietApi } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { optionalPicture, storePicture } from '#web/features/base/pictures/chosen-picture.ts';
import { keepTrying } from '#web/features/base/pictures/keep-trying.ts';
import type { ArticleValues } from './article-values.ts';

/** Puts the address of the chosen file in its place. */
export async function uploadCover(form: UseFormReturn<ArticleValues>): Promise<void> {
  const picture = form.getValues('articleImage');
  if (typeof picture === 'string') return;
  const { address, deleteAddress = '' } = await storePicture(picture, 'articleImage', quietApi);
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
    return keepTrying(() => {
      uploadCover(form).catch((error: unknown) => {
        const message = error instanceof ApiError ? error.errors.articleImage : undefined;
        if (!message || form.getValues('articleImage') !== picture) return;
        setRefused(picture);
        form.setError('articleImage', { message });
      });
    });
  }, [form, picture, isWaiting]);

  return isWaiting;
}
