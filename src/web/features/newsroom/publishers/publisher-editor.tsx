import type { ReactNode } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { z } from 'zod';
import { type Publisher, type PublisherForm, publisherForm } from '#contract/calls/publishers.ts';
import { msg, t } from '#contract/messages.ts';
import { requiredPicture, storePicture } from '#web/features/base/pictures/chosen-picture.ts';
import { PictureField } from '#web/features/base/pictures/picture-field.tsx';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';

export const publisherValues = publisherForm.extend({
  publisherImage: requiredPicture(msg('Publisher Logo/Image field is required')),
});
type TypedPublisher = z.input<typeof publisherValues>;
type CheckedPublisher = z.output<typeof publisherValues>;

export function valuesOfPublisher(publisher?: Publisher): TypedPublisher {
  return {
    publisherName: publisher?.publisherName ?? '',
    publisherImage: publisher?.publisherImage ?? '',
    description: publisher?.description ?? '',
  };
}

interface PublisherEditorProps {
  form: UseFormReturn<TypedPublisher, unknown, CheckedPublisher>;
  /** Left out for a new one. */
  publisherId?: string;
  submitLabel: string;
  onSave: (publisher: PublisherForm) => Promise<void>;
}

export function PublisherEditor({
  form,
  publisherId = '',
  submitLabel,
  onSave,
}: PublisherEditorProps): ReactNode {
  async function save(values: CheckedPublisher): Promise<void> {
    const { address } = await storePicture(values.publisherImage, 'publisherImage');
    await onSave({ ...values, publisherImage: address });
  }

  return (
    <KeptForm
      // verbatim: a key in the browser's storage
      subject={`publisher ${publisherId}`}
      form={form}
      onSubmit={save}
    >
      <TextField label={t('Publisher Name')} autoComplete="off" {...form.register('publisherName')} />
      <PictureField form={form} name="publisherImage" label={t('Publisher Logo/Image')} />
      <TextArea
        label={t('Description')}
        hint={t('Optional. Shown on the front page.')}
        rows={3}
        {...form.register('description')}
      />
      <SubmitButton className="self-start">{submitLabel}</SubmitButton>
    </KeptForm>
  );
}
