import type { ComponentProps, ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { TextField } from '#web/ui/form/text-field.tsx';

export function CodeField(props: Partial<ComponentProps<typeof TextField>>): ReactNode {
  return (
    <TextField
      label={t('Code')}
      dir="ltr"
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      controlClassName="tracking-widest tabular-nums"
      {...props}
    />
  );
}
