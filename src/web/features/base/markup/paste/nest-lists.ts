/** A list's item as a word processor writes it: beside the others, naming its own depth. */
export interface FlatItem {
  content: Element;
  /** Tells one list from the next. */
  id: string;
  level: number;
  tag: string;
  number: number;
}

type OpenList = Omit<FlatItem, 'content' | 'number'> & { element: HTMLElement };

/** Gathers items that follow one another into real, nested lists. */
export function nestLists(items: FlatItem[]): void {
  let open: OpenList[] = [];
  for (const { content, id, level, tag, number } of items) {
    if (content.previousElementSibling !== open[0]?.element) open = [];
    open = open.filter(
      (list) => list.level < level || (list.level === level && list.id === id && list.tag === tag),
    );
    let list = open.at(-1);
    if (list?.level !== level) {
      const element = content.ownerDocument.createElement(tag);
      if (tag === 'ol') element.setAttribute('start', String(number));
      if (list) list.element.lastElementChild?.append(element);
      else content.before(element);
      list = { element, level, id, tag };
      open.push(list);
    }
    list.element.appendChild(content.ownerDocument.createElement('li')).append(content);
  }
}
