import { clsx } from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { textForm } from '#contract/blocks/text-form.ts';
import { blocksOf } from '#contract/blocks/tree.ts';
import { countCharacters } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { countWords } from '#contract/plain-text.ts';
import { parseInBrowser } from '#web/ui/blocks/parse-in-browser.ts';

const nearLimit = limits.text * 0.9;

export function BodyLength({ html }: { html: string }): ReactNode {
  const { words, characters } = useMemo(() => measure(html), [html]);
  const left = limits.text - characters;
  return (
    <div className="small-print flex min-h-9 flex-wrap items-center justify-between gap-x-4 border-t tabular-nums">
      <span>{t('{count, plural, one {# word} other {# words}}', { count: words })}</span>
      <span aria-live="polite" className={clsx('font-semibold', left < 0 ? 'text-danger' : 'text-ink')}>
        {characters >= nearLimit && roomLeft(left)}
      </span>
    </div>
  );
}

function roomLeft(left: number): string {
  const values = { count: Math.abs(left), limit: limits.text };
  return left < 0
    ? t('{count, plural, one {# character} other {# characters}} over the limit of {limit, number}', values)
    : t('{count, plural, one {# character} other {# characters}} left of {limit, number}', values);
}

/** Counts as the server does, with a blank line between paragraphs. */
function measure(html: string): { words: number; characters: number } {
  const text = textForm(blocksOf(parseInBrowser(html))).trim();
  return { words: countWords(text), characters: countCharacters(text) };
}
