import { t } from '../messages.ts';
import { type BlockKind, blockKinds } from './kinds.ts';
import { wordsOf } from './markup-node.ts';
import { type Block, blocksIn, type Content } from './tree.ts';

/** A line for each thing in a body that its words, links and pictures do not tell the desk. */
export function comparedForm(content: Content): string[] {
  return blocksIn(content).flatMap((block) => [...linesOf(block), ...directionOf(block)]);
}

function linesOf<Kind extends BlockKind>({ kind, facts, element }: Block<Kind>): string[] {
  return blockKinds[kind].compared({ facts, element });
}

function directionOf({ element }: Block): string[] {
  const { dir } = element.attributes;
  if (!dir) return [];
  const text = wordsOf(element);
  return [dir === 'rtl' ? t('Right to left: “{text}”', { text }) : t('Left to right: “{text}”', { text })];
}
