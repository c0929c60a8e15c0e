import type { ComponentProps, ReactNode } from 'react';
import { FieldGroup, type FieldProps, splitField, useField } from './field.tsx';

/** One checkbox with its label beside it. */
export function Checkbox(props: FieldProps & ComponentProps<'input'>): ReactNode {
  const [field, control] = splitField(props);
  const { wiring, notes } = useField(field);
  return (
    <div className={field.className}>
      <label className="flex min-h-11 cursor-pointer items-center gap-3 text-sm">
        <input type="checkbox" className="size-5 flex-none accent-ink" {...control} {...wiring} />
        {field.label}
      </label>
      {notes}
    </div>
  );
}

type ChipsProps = FieldProps &
  Omit<ComponentProps<'input'>, 'value' | 'defaultValue'> & {
    options: readonly { value: string; label: string; isHidden?: boolean }[];
    value?: readonly string[];
    defaultValue?: readonly string[];
  };

/** A multi-select of checkboxes that share a name. Spread `register(name)` on it, with `[]` as the default. */
export function CheckboxChips({ options, value, defaultValue, ...props }: ChipsProps): ReactNode {
  const [field, control] = splitField(props);
  if (options.length === 0) return null;
  return (
    <FieldGroup {...field}>
      <div className="flex flex-wrap gap-1.5">
        {options.map((option) => (
          <label key={option.value} className="chip" hidden={option.isHidden}>
            <input
              type="checkbox"
              className="covering-input"
              value={option.value}
              checked={value?.includes(option.value)}
              defaultChecked={defaultValue?.includes(option.value)}
              {...control}
            />
            {option.label}
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}
