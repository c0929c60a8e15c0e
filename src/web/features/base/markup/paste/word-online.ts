import { rename, unwrap } from '../allowed-markup.ts';
import { type FlatItem, nestLists } from './nest-lists.ts';

/** Word Online cuts a list into pieces, each in wrappers of its own, whose items name their level. */
export function buildWordOnlineLists(body: HTMLElement): void {
  const pieces = body.querySelectorAll<HTMLElement>(':is(ol, ul):has(> li[data-aria-level])');
  if (pieces.length === 0) return;
  for (const wrapper of body.querySelectorAll('div:has(li[data-aria-level])')) unwrap(wrapper);
  const items = [...pieces].flatMap(itemsOf);
  for (const piece of pieces) unwrap(piece);
  nestLists(items);
}

function itemsOf(piece: HTMLElement): FlatItem[] {
  const start = Number(piece.getAttribute('start') ?? 1);
  return [...piece.querySelectorAll<HTMLElement>(':scope > li')].map((item, index) => ({
    id: item.dataset.listid ?? '',
    level: Number(item.dataset.ariaLevel) || 1,
    tag: piece.localName,
    number: start + index,
    content: rename(item, 'div'),
  }));
}
