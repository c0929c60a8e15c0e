import type { ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { t } from '#contract/messages.ts';
import { TextField } from '#web/ui/form/text-field.tsx';

/** The mail domain that a plan or a code is kept for. */
export function DomainField(field: UseFormRegisterReturn & { defaultValue?: string | number }): ReactNode {
  return (
    <TextField
      label={t('Mail domain')}
      className="sm:col-span-2"
      inputMode="url"
      autoComplete="off"
      hint={t('Keeps it for verified addresses there, as for students. Leave it empty for everybody.')}
      {...field}
    />
  );
}
