import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { PlainField } from '#contract/article-fields.ts';
import { runningLine } from '#web/features/newsroom/writing/title-field.tsx';
import { useField } from '#web/ui/form/field.tsx';
import { useStory } from './use-story.ts';

interface SetLineProps {
  name: 'articleTitle' | PlainField;
  label: string;
  placeholder?: string;
  autoFocus?: boolean;
  /** The type in which the article's page sets it. */
  className: string;
}

/** A field with no box around it. */
export function SetLine({ name, label, placeholder = label, autoFocus, className }: SetLineProps): ReactNode {
  const { form } = useStory();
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
