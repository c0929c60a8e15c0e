import { DOMParser, type Node, type Schema } from '@tiptap/pm/model';
import { freePictures, inertBody, keepAllowedMarkup, textNodesOf } from './allowed-markup.ts';
import { liftBareAnchors } from './kept-attributes.ts';
import { keptBlockFor } from './kept-block.tsx';
import { openNotes } from './notes/note-markup.ts';
import { markupOfDocument } from './save-document.ts';

const keptTraits = ['id', 'dir', 'reversed', 'data-width', 'data-language'];
const structure = ['p', 'thead', 'tbody', 'figure', 'body'];

/** A block that the editor could not give back whole is kept as it is. */
export function documentOfHtml(html: string, schema: Schema): Node {
  const body = inertBody(html);
  keepAllowedMarkup(body);
  freePictures(body);
  dropSourceLayout(body);
  liftBareAnchors(body);
  openNotes(body);
  for (const block of [...body.children]) {
    if (block.childElementCount > 0 && !survives(block, schema)) block.replaceWith(keptBlockFor(block));
  }
  // There is always a line to go on writing in.
  if (body.lastElementChild?.localName !== 'p' && body.lastChild?.nodeType !== body.TEXT_NODE) {
    body.append(body.ownerDocument.createElement('p'));
  }
  return parse(body, schema);
}

function parse(body: HTMLElement, schema: Schema): Node {
  return DOMParser.fromSchema(schema).parse(body, { preserveWhitespace: true });
}

/** Line breaks and indents in HTML's source are not the writer's spaces. */
function dropSourceLayout(body: HTMLElement): void {
  for (const text of textNodesOf(body)) {
    if (!text.data.includes('\n') || text.parentElement?.closest('pre')) continue;
    const startsLine = text.previousSibling
      ? text.previousSibling.nodeName === 'BR'
      : text.parentElement?.matches('p, li, td, th, h2, h3, h4, blockquote, aside, body');
    const spaced = text.data.replace(/[ \t\n]+/g, ' ');
    text.data = startsLine ? spaced.replace(/^ /, '') : spaced;
  }
}

function survives(block: Element, schema: Schema): boolean {
  const alone = inertBody();
  alone.append(block.cloneNode(true));
  const before = substanceOf(alone);
  return substanceOf(markupOfDocument(parse(alone, schema))) === before;
}

/** The words and pictures, each with the formatting and the link that it stands in. */
function substanceOf(body: HTMLElement): string {
  let substance = '';
  let lastSetting = '';
  for (const text of textNodesOf(body)) {
    const words = text.data.replace(/\s/g, '');
    if (words === '') continue;
    const setting = settingOf(text.parentElement);
    substance += setting === lastSetting ? words : `<${setting}>${words}`;
    lastSetting = setting;
  }
  const pictures = [...body.querySelectorAll('img')].map(
    (picture) => `${settingOf(picture)} ${picture.getAttribute('src')} ${picture.alt.trim()}`,
  );
  const traits = [...body.querySelectorAll('*')].flatMap((element) =>
    keptTraits
      .filter((name) => element.hasAttribute(name))
      .map((name) => `${name}=${element.getAttribute(name) ?? ''}`),
  );
  return [substance, ...pictures, ...[...new Set(traits)].sort()].join('\n');
}

function settingOf(innermost: Element | null): string {
  const around = new Set<string>();
  for (let element = innermost; element; element = element.parentElement) {
    if (element.localName === 'a') around.add(element.getAttribute('href') ?? '');
    else if (!structure.includes(element.localName)) around.add(element.localName);
    around.add(element.getAttribute('data-block') ?? '');
  }
  around.delete('');
  return [...around].sort().join(' ');
}
