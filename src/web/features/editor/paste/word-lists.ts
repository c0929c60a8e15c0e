interface OpenList {
  element: HTMLElement;
  level: number;
  id: string;
}

const numbered = /^\(?(\d+(\.\d+)*[.)]?|\p{L}+[.)])$/u;

/** Word writes a list as paragraphs that name their level and begin with a typed marker. */
export function buildWordLists(body: HTMLElement): void {
  let open: OpenList[] = [];
  for (const paragraph of body.querySelectorAll('p[style*="mso-list"]')) {
    const [, id, depth] = /mso-list:\s*(l\d+)\s+level(\d+)/.exec(paragraph.getAttribute('style') ?? '') ?? [];
    if (!id) continue;
    const level = Number(depth);
    const marker = takeMarker(paragraph);
    const tag = numbered.test(marker) ? 'ol' : 'ul';

    if (paragraph.previousElementSibling !== open[0]?.element) open = [];
    open = open.filter(
      (list) =>
        list.level < level || (list.level === level && list.id === id && list.element.localName === tag),
    );
    let list = open.at(-1);
    if (list?.level !== level) {
      const element = body.ownerDocument.createElement(tag);
      if (tag === 'ol') element.setAttribute('start', String(numberOf(marker)));
      if (list) list.element.lastElementChild?.append(element);
      else paragraph.before(element);
      list = { element, level, id };
      open.push(list);
    }
    list.element.appendChild(body.ownerDocument.createElement('li')).append(paragraph);
  }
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
