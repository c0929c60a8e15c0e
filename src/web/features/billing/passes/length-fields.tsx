import type { ComponentProps, ReactNode } from 'react';
import { type Message, msg, t } from '#contract/messages.ts';
import { type LengthUnit, lengthUnits } from '#contract/pass-length.ts';
import { Select } from '#web/ui/form/select.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';

interface LengthFieldsProps {
  length: ComponentProps<'input'>;
  unit: ComponentProps<'select'>;
}

const unitNames: Record<LengthUnit, Message> = {
  minute: msg('minutes'),
  hour: msg('hours'),
  day: msg('days'),
};

/** How long a pass runs. */
export function LengthFields({ length, unit }: LengthFieldsProps): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-4">
      <TextField label={t('Length')} inputMode="numeric" autoComplete="off" {...length} />
      <Select label={t('Unit')} {...unit}>
        {lengthUnits.map((name) => (
          <option key={name} value={name}>
            {t(unitNames[name])}
          </option>
        ))}
      </Select>
    </div>
  );
}
