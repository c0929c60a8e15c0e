import { createElement, type ReactNode } from 'react';
import type { BlockKind, FactsOf } from '#contract/blocks/kinds.ts';
import type { Block, Content } from '#contract/blocks/tree.ts';
import { t } from '#contract/messages.ts';
import { PictureBlock } from './picture-block.tsx';

type Renderer<Kind extends BlockKind> = (facts: FactsOf<Kind>, children: ReactNode, key: number) => ReactNode;

// With `dir`, bullets and a quotation's rule stand on the side where their own text starts.
const renderers: { [Kind in BlockKind]: Renderer<Kind> } = {
  picture: (facts, _, key) => <PictureBlock key={key} {...facts} />,
  list: ({ isNumbered, start }, children, key) =>
    createElement(isNumbered ? 'ol' : 'ul', { key, dir: 'auto', start }, children),
  cut: ({ mark }, _, key) => (
    <div key={key} className="prose-cut" data-label={t('Paywall cut')}>
      <hr data-cut={mark} aria-label={t('Paywall cut')} />
    </div>
  ),
  quotation: (_, children, key) => (
    <blockquote key={key} dir="auto">
      {children}
    </blockquote>
  ),
  // A wide table scrolls by itself, by keyboard too.
  table: (_, children, key) => (
    <div key={key} className="prose-table" role="group" aria-label={t('Table')} tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
  plain: ({ tag, attributes: { href, colspan, rowspan } }, children, key) =>
    createElement(tag, { key, href, colSpan: colspan, rowSpan: rowspan }, children),
};

/** Blocks as a page shows them. */
export function renderBlocks(content: Content): ReactNode {
  // React refuses even an empty list inside `br` or `hr`.
  if (content.length === 0) return undefined;
  return content.map((part, place) => (typeof part === 'string' ? part : renderBlock(part, place)));
}

function renderBlock<Kind extends BlockKind>({ kind, facts, content }: Block<Kind>, key: number): ReactNode {
  return renderers[kind](facts, renderBlocks(content), key);
}
