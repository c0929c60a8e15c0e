import type { ReactNode } from 'react';
import { tagForm } from '#contract/calls/tags.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

interface TagFormProps {
  fieldLabel: string;
  buttonLabel: string;
  initial?: string;
  onSave: (label: string) => Promise<void>;
}

export function TagForm({ fieldLabel, buttonLabel, initial = '', onSave }: TagFormProps): ReactNode {
  const form = useZodForm(tagForm, { label: initial });

  async function save({ label }: { label: string }): Promise<void> {
    await onSave(label);
    form.reset();
  }

  return (
    <KeptForm
      // verbatim: a key in the browser's storage
      subject={`tag ${initial}`}
      form={form}
      onSubmit={save}
    >
      <TextField
        label={fieldLabel}
        autoComplete="off"
        action={<SubmitButton>{buttonLabel}</SubmitButton>}
        {...form.register('label')}
      />
    </KeptForm>
  );
}
