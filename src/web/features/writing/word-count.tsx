import type { ReactNode } from 'react';
import { type UseFormReturn, useWatch } from 'react-hook-form';
import { countOf } from '#web/features/site/counts.ts';
import type { ArticleValues } from './article-values.ts';

// Scripts that put no spaces between words are counted by the character.
const word = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu;

export function WordCount({
  form,
  isKept,
}: {
  form: UseFormReturn<ArticleValues>;
  isKept: boolean;
}): ReactNode {
  const text = useWatch({ control: form.control, name: 'articleDescription' });
  return (
    <span className="flex justify-between gap-4 tabular-nums">
      <span>{countOf(text.match(word)?.length ?? 0, 'word')}</span>
      {isKept && <span>Draft kept in this browser</span>}
    </span>
  );
}
