import type { ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { t } from '#contract/messages.ts';
import { isInitialsAvatar } from '#contract/picture-address.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';

type PhotoUrlFieldProps = UseFormRegisterReturn & {
  hint: string;
  defaultValue?: string;
  onUseInitials: () => void;
};

export function PhotoUrlField({ onUseInitials, ...field }: PhotoUrlFieldProps): ReactNode {
  return (
    <TextField
      label={t('Photo URL')}
      inputMode="url"
      autoComplete="photo"
      autoCapitalize="none"
      spellCheck={false}
      // verbatim: the start of an address
      placeholder="https://"
      // So that a pasted address replaces the initials, and is not added to them.
      onFocus={({ currentTarget }) => isInitialsAvatar(currentTarget.value) && currentTarget.select()}
      action={
        <Button variant="secondary" className="px-3" onClick={onUseInitials}>
          {t('Use my initials')}
        </Button>
      }
      {...field}
    />
  );
}
