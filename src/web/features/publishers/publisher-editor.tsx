import type { ReactNode } from 'react';
import type { z } from 'zod';
import { type Publisher, type PublisherForm, publisherForm } from '#contract/calls/publishers.ts';
import { useGuardedSave } from '#web/features/dashboard/use-guarded-save.ts';
import { requiredPicture, storePicture } from '#web/features/pictures/chosen-picture.ts';
import { PictureField } from '#web/features/pictures/picture-field.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

const publisherValues = publisherForm.extend({ publisherImage: requiredPicture('Publisher Logo/Image') });

interface PublisherEditorProps {
  publisher?: Publisher;
  submitLabel: string;
  onSave: (publisher: PublisherForm & { seenVersion?: string }) => Promise<void>;
}

export function PublisherEditor({ publisher, submitLabel, onSave }: PublisherEditorProps): ReactNode {
  const form = useZodForm(publisherValues, {
    publisherName: publisher?.publisherName ?? '',
    publisherImage: publisher?.publisherImage ?? '',
    description: publisher?.description ?? '',
  });
  const guarded = useGuardedSave(publisher?.version);

  async function save(values: z.output<typeof publisherValues>): Promise<void> {
    const { address } = await storePicture(values.publisherImage, 'publisherImage');
    await guarded(async (seenVersion) => {
      await onSave({ ...values, publisherImage: address, seenVersion });
      return { version: seenVersion };
    });
  }

  return (
    <Form form={form} onSubmit={save}>
      <TextField label="Publisher Name" autoComplete="off" {...form.register('publisherName')} />
      <PictureField form={form} name="publisherImage" label="Publisher Logo/Image" />
      <TextArea
        label="Description"
        hint="Optional. Shown on the front page."
        rows={3}
        {...form.register('description')}
      />
      <SubmitButton className="self-start">{submitLabel}</SubmitButton>
    </Form>
  );
}
