import { createElement, Fragment, type ReactNode } from 'react';
import type { BlockKind } from '#contract/blocks/kinds.ts';
import type { Block, Content } from '#contract/blocks/tree.ts';
import type { BlockProps, PageForms, Surroundings } from './block-props.ts';
import { ButtonBlock } from './button-block.tsx';
import { EmbedBlock } from './embed-block.tsx';
import { FileBlock } from './file-block.tsx';
import { Footnotes, NoteMark, WayBack } from './footnotes.tsx';
import { GalleryBlock } from './gallery-block.tsx';
import { PrintedLink } from './link-figure.tsx';
import { FigureBlock, PictureBlock } from './picture-block.tsx';
import { RelatedStory } from './related-story.tsx';
import { SignUpBlock } from './sign-up-block.tsx';
import { AsStored, Code, Cut, FactBox, Heading, List, Quotation, Table } from './text-blocks.tsx';

const forms: { [Kind in BlockKind]: PageForms<Kind> } = {
  gallery: { page: GalleryBlock, print: 'asOnPage' },
  embed: { page: EmbedBlock, print: PrintedLink },
  document: { page: FileBlock, print: PrintedLink },
  audio: { page: FileBlock, print: PrintedLink },
  video: { page: FileBlock, print: PrintedLink },
  figure: { page: FigureBlock, print: 'asOnPage' },
  picture: { page: PictureBlock, print: 'asOnPage' },
  caption: { page: AsStored, print: 'asOnPage' },
  pullQuote: { page: Quotation, print: 'asOnPage' },
  quotation: { page: Quotation, print: 'asOnPage' },
  factBox: { page: FactBox, print: 'asOnPage' },
  relatedStory: { page: RelatedStory, print: 'asOnPage' },
  button: { page: ButtonBlock, print: 'asOnPage' },
  signUp: { page: SignUpBlock, print: 'asOnPage' },
  footnotes: { page: Footnotes, print: 'asOnPage' },
  note: { page: AsStored, print: 'asOnPage' },
  noteMark: { page: NoteMark, print: 'asOnPage' },
  wayBack: { page: WayBack, print: 'asOnPage' },
  list: { page: List, print: 'asOnPage' },
  code: { page: Code, print: 'asOnPage' },
  heading: { page: Heading, print: 'asOnPage' },
  cut: { page: Cut, print: 'asOnPage' },
  table: { page: Table, print: 'asOnPage' },
  plain: { page: AsStored, print: 'asOnPage' },
};

/** Blocks as a page shows them. */
export function renderBlocks(content: Content, surroundings: Surroundings): ReactNode {
  // React refuses even an empty list inside `br` or `hr`.
  if (content.length === 0) return undefined;
  return content.map((part, place) =>
    typeof part === 'string' ? part : renderBlock(part, surroundings, place),
  );
}

function renderBlock<Kind extends BlockKind>(
  block: Block<Kind>,
  surroundings: Surroundings,
  key: number,
): ReactNode {
  const { page, print } = forms[block.kind];
  const { id, dir } = block.element.attributes;
  const show: BlockProps<Kind>['show'] = (content, changes) =>
    renderBlocks(content, changes ? { ...surroundings, ...changes } : surroundings);
  if (print === 'asOnPage')
    return createElement(page, { key, block, outer: { id, dir }, surroundings, show });
  return (
    <Fragment key={key}>
      {createElement(page, { block, outer: { id, dir, 'data-unprinted': '' }, surroundings, show })}
      <div className="prose-printed">{createElement(print, { block, surroundings })}</div>
    </Fragment>
  );
}
