import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Field, type FieldProps, splitField } from './field.tsx';

/** A native dropdown whose children are `<option>`s. `placeholder` adds a first option with no value. */
export function Select({
  placeholder,
  children,
  ...props
}: FieldProps & ComponentProps<'select'> & { placeholder?: string }): ReactNode {
  const [field, control] = splitField(props);
  return (
    <Field {...field}>
      {(wiring) => (
        <div className="relative">
          <select className="control appearance-none truncate pe-10" {...control} {...wiring}>
            {placeholder && <option value="">{placeholder}</option>}
            {children}
          </select>
          <ChevronDown size={18} className="pointer-events-none absolute top-1/2 end-3 -translate-y-1/2" />
        </div>
      )}
    </Field>
  );
}
