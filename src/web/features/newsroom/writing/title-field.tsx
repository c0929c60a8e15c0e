import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { bodyBox } from '#web/features/base/markup/body-field.tsx';
import type { ArticleValues } from '#web/features/newsroom/drafts/article-values.ts';
import { TextArea } from '#web/ui/form/text-field.tsx';

export function TitleField({
  form,
  label,
}: {
  form: UseFormReturn<ArticleValues>;
  label: string;
}): ReactNode {
  return (
    <TextArea
      label={label}
      controlClassName="field-sizing-content resize-none pt-2.5 font-serif text-2xl leading-tight font-semibold"
      {...runningLine(form, 'articleTitle')}
    />
  );
}

/** Makes a `<textarea>` one line of text that wraps, so that a long headline can be read whole. */
export function runningLine<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  name: Path<Values>,
): ComponentProps<'textarea'> {
  function goOnToText(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    bodyBox()?.focus();
  }

  return {
    rows: 1,
    enterKeyHint: 'next',
    onKeyDown: goOnToText,
    ...form.register(name, { setValueAs: (line: string) => line.replace(/\s*\n\s*/g, ' ') }),
  };
}
