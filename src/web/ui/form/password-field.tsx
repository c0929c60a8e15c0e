import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { IconButton } from '../button.tsx';
import { Field, type FieldProps, splitField } from './field.tsx';

/** A password input with a button that reveals what was typed. */
export function PasswordField(props: FieldProps & ComponentProps<'input'>): ReactNode {
  const [field, control] = splitField(props);
  const [isRevealed, setRevealed] = useState(false);
  return (
    <Field {...field}>
      {(wiring) => (
        <div className="relative">
          <input
            type={isRevealed ? 'text' : 'password'}
            autoCapitalize="none"
            spellCheck={false}
            className="control pe-12"
            {...control}
            {...wiring}
          />
          <IconButton
            label={isRevealed ? t('Hide password') : t('Show password')}
            className="needs-script absolute top-0 end-0 text-muted hover:bg-transparent hover:text-ink"
            onClick={() => setRevealed(!isRevealed)}
          >
            {isRevealed ? <EyeOff size={18} /> : <Eye size={18} />}
          </IconButton>
        </div>
      )}
    </Field>
  );
}
