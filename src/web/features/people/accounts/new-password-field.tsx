import type { ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { passwordLength } from '#contract/limits.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { PasswordField } from '#web/ui/form/password-field.tsx';

export function NewPasswordField({
  label = 'Password',
  ...registered
}: UseFormRegisterReturn & { label?: string }): ReactNode {
  const { passwordMaxLength } = useSite();
  return (
    <PasswordField
      label={label}
      autoComplete="new-password"
      hint={`${passwordLength.min} to ${passwordMaxLength} characters, with a capital letter, a digit and a symbol.`}
      {...registered}
    />
  );
}
