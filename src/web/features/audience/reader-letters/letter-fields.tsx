import type { ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import type { LetterWords } from '#contract/calls/reader-letters.ts';
import { t } from '#contract/messages.ts';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';

export function LetterFields({
  register,
}: {
  register: (name: keyof LetterWords) => UseFormRegisterReturn;
}): ReactNode {
  return (
    <>
      <TextField
        label={t('Heading|the title of a reader’s letter')}
        autoComplete="off"
        {...register('title')}
      />
      <TextArea label={t('Letter')} rows={9} controlClassName="font-serif text-lg" {...register('text')} />
      <div className="grid items-start gap-5 sm:grid-cols-2">
        <TextField
          label={t('Name')}
          hint={t('Printed under the letter.')}
          autoComplete="off"
          {...register('signature')}
        />
        <TextField
          label={t('Town or role')}
          hint={t('Optional, and printed too.')}
          autoComplete="off"
          {...register('place')}
        />
      </div>
    </>
  );
}
