import { type FlatItem, nestLists } from './nest-lists.ts';

const numbered = /^\(?(\d+(\.\d+)*[.)]?|\p{L}+[.)])$/u;

/** Word writes a list as paragraphs that name their level and begin with a typed marker. */
export function buildWordLists(body: HTMLElement): void {
  const items: FlatItem[] = [];
  for (const paragraph of body.querySelectorAll('p[style*="mso-list"]')) {
    const [, id, depth] = /mso-list:\s*(l\d+)\s+level(\d+)/.exec(paragraph.getAttribute('style') ?? '') ?? [];
    if (!id) continue;
    const marker = takeMarker(paragraph);
    const tag = numbered.test(marker) ? 'ol' : 'ul';
    items.push({ content: paragraph, id, level: Number(depth), tag, number: numberOf(marker) });
  }
  nestLists(items);
}

function takeMarker(paragraph: Element): string {
  const marker = [...paragraph.querySelectorAll('span')].find((span) =>
    /mso-list:\s*ignore/i.test(span.getAttribute('style') ?? ''),
  );
  marker?.remove();
  return marker?.textContent.trim() ?? '';
}

/** '4.' and '2.4' count as 4, and so does 'd)'. An 'i' is taken for a Roman 1. */
function numberOf(marker: string): number {
  const digits = /(\d+)\D*$/.exec(marker)?.[1];
  const letter = /^\(?([a-hj-z])[.)]$/i.exec(marker)?.[1];
  if (digits) return Number(digits);
  return letter ? parseInt(letter, 36) - 9 : 1;
}
