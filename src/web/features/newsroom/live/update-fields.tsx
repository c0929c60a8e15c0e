import type { ReactNode } from 'react';
import { useFormState, type UseFormReturn } from 'react-hook-form';
import { z } from 'zod';
import { updateForm } from '#contract/calls/live.ts';
import { t } from '#contract/messages.ts';
import { BodyField } from '#web/features/base/markup/body-field.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';

export const updateValues = z.object({
  headline: updateForm.shape.headline.unwrap(),
  body: z.string().min(1, { error: () => t('The update needs some text or a picture.') }),
  /** What was last sent, and under which key. Its answer may have been lost. */
  sent: z.object({ key: z.string(), words: z.string() }).nullable(),
});
export type UpdateValues = z.output<typeof updateValues>;

/** They are shut while the form is being sent, since what was typed meanwhile would be lost. */
export function UpdateFields({ form }: { form: UseFormReturn<UpdateValues> }): ReactNode {
  const { isSubmitting } = useFormState({ control: form.control });
  return (
    <div inert={isSubmitting}>
      <TextField
        label={t('Headline (optional)')}
        dir="auto"
        autoComplete="off"
        {...form.register('headline')}
      />
      <BodyField
        form={form}
        name="body"
        label={t('Update|an entry in live coverage')}
        placeholder={t('Write the update, or type / for a block…')}
        isPage
        className="[&_:is([role=textbox],textarea)]:min-h-40!"
      />
    </div>
  );
}
