import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import type { PlainField } from '#contract/article-fields.ts';
import { runningLine } from '#web/features/newsroom/writing/title-field.tsx';
import { useField } from '#web/ui/form/field.tsx';
import { useStory } from './use-story.ts';

interface SetLineProps<Name> {
  name: Name;
  label: string;
  placeholder?: string;
  autoFocus?: boolean;
  /** The type in which the article's page sets it. */
  className: string;
}

export function SetLine(props: SetLineProps<'articleTitle' | PlainField>): ReactNode {
  return <BareLine form={useStory().form} {...props} />;
}

/** A field with no box around it. */
export function BareLine<Values extends FieldValues>({
  form,
  name,
  label,
  placeholder = label,
  autoFocus,
  className,
}: SetLineProps<Path<Values>> & { form: UseFormReturn<Values> }): ReactNode {
  const { wiring, notes } = useField({ name });
  return (
    <div>
      <textarea
        dir="auto"
        aria-label={label}
        placeholder={placeholder}
        autoFocus={autoFocus}
        className={clsx(
          'block field-sizing-content w-full resize-none border-b border-transparent caret-accent outline-none placeholder:text-muted focus-visible:border-rule aria-invalid:border-danger',
          className,
        )}
        {...runningLine(form, name)}
        {...wiring}
      />
      {notes}
    </div>
  );
}
