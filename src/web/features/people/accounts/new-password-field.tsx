import type { ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { passwordLength } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { PasswordField } from '#web/ui/form/password-field.tsx';

export function NewPasswordField({
  label = t('Password'),
  ...registered
}: UseFormRegisterReturn & { label?: string }): ReactNode {
  const { passwordMaxLength } = useSite();
  return (
    <PasswordField
      label={label}
      autoComplete="new-password"
      hint={t('{min} to {max} characters, with a capital letter, a digit and a symbol.', {
        min: passwordLength.min,
        max: passwordMaxLength,
      })}
      {...registered}
    />
  );
}
