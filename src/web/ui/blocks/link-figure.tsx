import type { ReactNode } from 'react';
import { partsOf } from '#contract/blocks/tree.ts';
import type { BlockProps } from './block-props.ts';

type Props = BlockProps<'embed' | 'document' | 'audio' | 'video'>;

/** An embed as no more than its link. */
export function LinkFigure({ block, outer, show }: Props): ReactNode {
  return (
    <figure {...outer}>
      <a href={block.facts.href}>{block.facts.label}</a>
      {show(partsOf(block, 'caption'))}
    </figure>
  );
}

/** On paper nothing plays or opens, so the address is spelled out. */
export function PrintedLink({ block, surroundings }: Pick<Props, 'block' | 'surroundings'>): ReactNode {
  const { href, label, caption } = block.facts;
  const address = href.startsWith('/') ? (surroundings.site?.origin ?? '') + href : href;
  return (
    <figure>
      {label !== href && <p dir="auto">{label}</p>}
      <p className="small-print wrap-anywhere">{address}</p>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
