import { type ReactNode, useId } from 'react';
import { FieldGroup, type FieldProps } from '#web/ui/form/field.tsx';

interface ChoicesProps<Value> extends FieldProps {
  options: readonly Value[];
  value: Value | undefined;
  onChoose: (value: Value) => void;
  /** A card has room for a specimen. */
  look?: keyof typeof looks;
  children: (option: Value) => ReactNode;
}

const card =
  'relative rounded-xs border bg-raised p-3 outline-offset-2 outline-accent hover:border-ink has-checked:border-ink has-checked:inset-ring-2 has-checked:inset-ring-ink has-focus-visible:outline-2 forced-colors:has-checked:border-4';

const looks = {
  chips: { list: 'flex flex-wrap gap-1.5', option: 'chip' },
  cards: { list: 'grid grid-cols-2 gap-2', option: card },
  rows: { list: 'grid grid-cols-1 gap-2', option: card },
};

/** Radio buttons that look like what they choose. */
export function Choices<Value extends string>({
  options,
  value,
  onChoose,
  look = 'chips',
  children,
  ...field
}: ChoicesProps<Value>): ReactNode {
  const group = useId();
  return (
    <FieldGroup {...field}>
      <div className={looks[look].list}>
        {options.map((option) => (
          <label key={option} className={looks[look].option}>
            <input
              type="radio"
              className="covering-input"
              name={field.name ?? group}
              value={option}
              checked={option === value}
              onChange={() => onChoose(option)}
            />
            {children(option)}
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}
