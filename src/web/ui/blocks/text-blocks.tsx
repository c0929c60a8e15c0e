import { createElement, type ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import type { BlockProps } from './block-props.ts';

export function AsStored({
  block,
  outer,
  show,
}: BlockProps<'plain' | 'caption' | 'note' | 'gallery'>): ReactNode {
  const { href, colspan, rowspan } = block.element.attributes;
  const attributes = { ...outer, href, colSpan: colspan, rowSpan: rowspan };
  return createElement(block.element.tag, attributes, show(block.content));
}

/** Its words are the link to it, so that it needs no second name. */
export function Heading({ block, outer, show }: BlockProps<'heading'>): ReactNode {
  const words = show(block.content);
  const isLinkable = !block.facts.holdsLink && words !== undefined;
  const link = (
    <a href={`#${outer.id ?? ''}`} className="prose-anchor">
      {words}
    </a>
  );
  return createElement(block.element.tag, outer, isLinkable ? link : words);
}

// With `dir`, bullets and a quotation's rule stand on the side where their own text starts.

export function List({ block, outer, show }: BlockProps<'list'>): ReactNode {
  const { isNumbered, start, type, isReversed } = block.facts;
  const attributes = { ...outer, dir: outer.dir ?? 'auto', start, type, reversed: isReversed };
  // A style sheet cannot tell `type="a"` from `type="A"`.
  return createElement(isNumbered ? 'ol' : 'ul', { ...attributes, 'data-type': type }, show(block.content));
}

export function Quotation({ block, outer, show }: BlockProps<'quotation' | 'pullQuote'>): ReactNode {
  return (
    <blockquote {...outer} dir={outer.dir ?? 'auto'} data-block={block.element.attributes['data-block']}>
      {show(block.content)}
    </blockquote>
  );
}

/** A note, since an `aside` would be a landmark without a name. */
export function FactBox({ block, outer, show }: BlockProps<'factBox'>): ReactNode {
  return (
    <aside {...outer} dir={outer.dir ?? 'auto'} role="note" data-block="facts">
      {show(block.content)}
    </aside>
  );
}

export function Code({ block, outer, show }: BlockProps<'code'>): ReactNode {
  const { language } = block.facts;
  return (
    <pre {...outer} dir={outer.dir ?? (language && 'ltr')} data-language={language}>
      {show(block.content)}
    </pre>
  );
}

/** A wide table scrolls by itself, by keyboard too. */
export function Table({ block, outer, show }: BlockProps<'table'>): ReactNode {
  return (
    <div className="prose-table" role="group" aria-label={t('Table')} tabIndex={0}>
      <table {...outer}>{show(block.content)}</table>
    </div>
  );
}

export function Cut(): ReactNode {
  return (
    <div className="prose-cut" data-label={t('Paywall cut')}>
      <hr data-cut="" aria-label={t('Paywall cut')} />
    </div>
  );
}
