import type { KeyboardEvent, ReactNode } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { ArticleValues } from '#web/features/newsroom/drafts/article-values.ts';
import { TextArea } from '#web/ui/form/text-field.tsx';

/** One line of text that wraps, so that a long headline can be read whole. */
export function TitleField({
  form,
  label,
}: {
  form: UseFormReturn<ArticleValues>;
  label: string;
}): ReactNode {
  function goOnToText(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    form.setFocus('articleBody');
  }

  return (
    <TextArea
      label={label}
      rows={1}
      enterKeyHint="next"
      controlClassName="field-sizing-content resize-none pt-2.5 font-serif text-2xl leading-tight font-semibold"
      onKeyDown={goOnToText}
      {...form.register('articleTitle', { setValueAs: (title: string) => title.replace(/\s*\n\s*/g, ' ') })}
    />
  );
}
