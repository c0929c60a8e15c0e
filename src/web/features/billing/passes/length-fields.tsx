import type { ComponentProps, ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { lengthUnits } from '#contract/pass-length.ts';
import { Select } from '#web/ui/form/select.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';

interface LengthFieldsProps {
  length: ComponentProps<'input'>;
  unit: ComponentProps<'select'>;
}

/** How long a pass runs. */
export function LengthFields({ length, unit }: LengthFieldsProps): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-4">
      <TextField label={t('Length')} inputMode="numeric" autoComplete="off" {...length} />
      <Select label={t('Unit')} {...unit}>
        {lengthUnits.map((name) => (
          <option key={name} value={name}>{`${name}s`}</option>
        ))}
      </Select>
    </div>
  );
}
