import { clsx } from 'clsx';
import { createContext, type ReactNode, use, useId } from 'react';

/** A `Form` supplies this, so that a field finds its own error by its name. */
export const FieldErrorContext = createContext<(name: string) => string | undefined>(() => undefined);

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  hint?: ReactNode;
  /** Inside a `Form` this is found by `name`. */
  error?: string;
  name?: string;
  /** Styles the field as a whole, not its control. */
  className?: string;
}

export interface ControlWiring {
  id: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

interface WiredField {
  wiring: ControlWiring;
  /** The hint and the error, to put under the control. */
  notes: ReactNode;
}

export function useField({ name, hint, error }: Pick<FieldProps, 'name' | 'hint' | 'error'>): WiredField {
  const id = useId();
  const errorOf = use(FieldErrorContext);
  const message = error ?? (name === undefined ? undefined : errorOf(name));
  return {
    wiring: {
      id,
      'aria-invalid': message ? true : undefined,
      'aria-describedby': clsx(message && `${id}-error`, hint && `${id}-hint`) || undefined,
    },
    notes: (
      <>
        {message && (
          <p id={`${id}-error`} role="alert" className="mt-1.5 text-sm font-medium text-danger">
            {message}
          </p>
        )}
        {hint && (
          <p id={`${id}-hint`} className="small-print mt-1.5">
            {hint}
          </p>
        )}
      </>
    ),
  };
}

function labelClass(isHidden: boolean | undefined): string {
  return isHidden ? 'sr-only' : 'mb-1.5 block font-sans text-sm font-semibold';
}

/** Label, hint and error around any one control, which spreads the wiring that it is handed. */
export function Field({
  children,
  ...field
}: FieldProps & { children: (wiring: ControlWiring) => ReactNode }): ReactNode {
  const { wiring, notes } = useField(field);
  return (
    <div className={field.className}>
      <label htmlFor={wiring.id} className={labelClass(field.hideLabel)}>
        {field.label}
      </label>
      {children(wiring)}
      {notes}
    </div>
  );
}

/** Legend, hint and error around several controls. */
export function FieldGroup({ children, ...field }: FieldProps & { children: ReactNode }): ReactNode {
  const { wiring, notes } = useField(field);
  return (
    <fieldset
      data-invalid={wiring['aria-invalid']}
      className={field.className}
      aria-describedby={wiring['aria-describedby']}
    >
      <legend className={labelClass(field.hideLabel)}>{field.label}</legend>
      {children}
      {notes}
    </fieldset>
  );
}

/** Parts a field's props from those of its control. */
export function splitField<Props extends FieldProps>({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...control
}: Props): [FieldProps, Omit<Props, Exclude<keyof FieldProps, 'name'>>] {
  return [{ label, hideLabel, hint, error, className, name: control.name }, control];
}
