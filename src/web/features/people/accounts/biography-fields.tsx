import type { ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import type { Biography } from '#contract/calls/accounts.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';

interface BiographyFieldsProps {
  register: (name: keyof Biography) => UseFormRegisterReturn;
  stored: Biography;
}

export function BiographyFields({ register, stored }: BiographyFieldsProps): ReactNode {
  return (
    <>
      <TextField
        label={t('Job title')}
        autoComplete="off"
        defaultValue={stored.jobTitle}
        {...register('jobTitle')}
      />
      <TextArea
        label={t('Biography')}
        hint={t(
          'Up to {most} characters. Both are optional, and public once a live story carries the byline.',
          { most: limits.biography },
        )}
        rows={3}
        defaultValue={stored.biography}
        {...register('biography')}
      />
    </>
  );
}
