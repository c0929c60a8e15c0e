import { clsx } from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { countCharacters } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { countWords } from '#contract/plain-text.ts';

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
  const text = html
    .replace(/<\/?(p|h\d|blockquote|pre|ul|ol|table|figure|figcaption|hr)\b[^>]*>/g, '\n\n')
    .replace(/<(li|tr|br|caption)\b[^>]*>/g, '\n')
    .replace(/<t[dh]\b[^>]*>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replaceAll('&nbsp;', ' ')
    .replace(/&\w+;/g, '&')
    .replace(/\s{2,}/g, (gap) => gap.replace(/[^\n]/g, '').slice(0, 2) || ' ')
    .trim();
  return { words: countWords(text), characters: countCharacters(text) };
}
