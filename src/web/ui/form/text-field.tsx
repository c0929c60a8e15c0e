import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Field, type FieldProps, splitField } from './field.tsx';

interface Extras {
  controlClassName?: string;
}

/** Addresses and numbers run from left to right in every language. */
const leftToRightKinds = new Set<unknown>(['email', 'url', 'numeric', 'decimal']);

/** A labelled one-line input. `action` is a button that stands beside it. */
export function TextField({
  controlClassName,
  action,
  ...props
}: FieldProps & ComponentProps<'input'> & Extras & { action?: ReactNode }): ReactNode {
  const [field, control] = splitField(props);
  const isLeftToRight = leftToRightKinds.has(props.inputMode ?? props.type);
  return (
    <Field {...field}>
      {(wiring) => (
        <div className="flex gap-2 *:not-first:flex-none">
          <input
            dir={isLeftToRight ? 'ltr' : 'auto'}
            className={clsx('control', controlClassName)}
            {...control}
            {...wiring}
          />
          {action}
        </div>
      )}
    </Field>
  );
}

/** A labelled input for several lines. */
export function TextArea({
  controlClassName,
  ...props
}: FieldProps & ComponentProps<'textarea'> & Extras): ReactNode {
  const [field, control] = splitField(props);
  return (
    <Field {...field}>
      {(wiring) => (
        <textarea
          dir="auto"
          rows={4}
          className={clsx('control', controlClassName)}
          {...control}
          {...wiring}
        />
      )}
    </Field>
  );
}
