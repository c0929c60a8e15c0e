import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import type { BlockProps } from './block-props.ts';

export function Footnotes({ block, outer, show }: BlockProps<'footnotes'>): ReactNode {
  return (
    <ol
      {...outer}
      dir={outer.dir ?? 'auto'}
      start={block.facts.start}
      aria-label={t('Footnotes')}
      data-block="footnotes"
    >
      {show(block.content)}
    </ol>
  );
}

export function NoteMark({ block, outer }: BlockProps<'noteMark'>): ReactNode {
  const { href, number } = block.facts;
  return (
    <a
      {...outer}
      href={href}
      role="doc-noteref"
      aria-label={t('Footnote {number}', { number })}
      className="prose-mark"
    >
      {number}
    </a>
  );
}

export function WayBack({ block }: BlockProps<'wayBack'>): ReactNode {
  const { href, number } = block.facts;
  const label = t('Back to the text at footnote {number}', { number });
  return (
    <a href={href} role="doc-backlink" aria-label={label} className="prose-back">
      {/* The selector keeps a phone from drawing it as an emoji. */}
      {'↩\uFE0E'}
    </a>
  );
}
