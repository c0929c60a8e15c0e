import { type ReactNode, useId } from 'react';
import { useController, type UseFormReturn } from 'react-hook-form';
import type { LookValues } from './look-values.ts';

export interface SectionProps {
  form: UseFormReturn<LookValues>;
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="flex flex-col gap-4 border-t pt-4 pb-2">
      <h2 id={id} className="headline text-xl">
        {title}
      </h2>
      {children}
    </section>
  );
}

/** Ties `Choices` to a field of the form. */
export function useChoice<Name extends keyof LookValues>(
  form: UseFormReturn<LookValues>,
  name: Name,
): { name: Name; value: LookValues[Name]; onChoose: (value: LookValues[Name]) => void } {
  const { field } = useController<LookValues>({ control: form.control, name });
  return { name, value: field.value as LookValues[Name], onChoose: field.onChange };
}
