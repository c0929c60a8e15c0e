import { DOMSerializer, type Node } from '@tiptap/pm/model';
import { inertBody, keepAllowedMarkup, unwrap } from './allowed-markup.ts';
import { restoreIds } from './kept-attributes.ts';
import { addWaysBack } from './notes/note-markup.ts';

/** The HTML to store; empty for a document that holds nothing. A picture without a file has no `src`. */
export function htmlOfDocument(doc: Node): string {
  const body = markupOfDocument(doc);
  for (const blank of body.querySelectorAll('[data-block] > a:empty:not([href])'))
    blank.parentElement?.remove();
  addWaysBack(body);
  while (body.lastElementChild?.matches('p:empty')) body.lastElementChild.remove();
  return body.textContent.trim() !== '' || body.querySelector('img, table, hr') ? body.innerHTML : '';
}

export function markupOfDocument(doc: Node): HTMLElement {
  const body = inertBody();
  DOMSerializer.fromSchema(doc.type.schema).serializeFragment(
    doc.content,
    { document: body.ownerDocument },
    body,
  );
  for (const paragraph of body.querySelectorAll(
    ':is(li, td, th) > p:first-child:only-of-type:not([dir], [data-anchor], [data-block])',
  )) {
    // Without its paragraph, an empty line or a leading space would not come back.
    if (/^\S/.test(paragraph.textContent) && !paragraph.querySelector('br')) unwrap(paragraph);
  }
  for (const table of body.querySelectorAll('table')) markHeaderRow(table);
  restoreIds(body);
  keepAllowedMarkup(body);
  return body;
}

function markHeaderRow(table: HTMLTableElement): void {
  const [first] = table.rows;
  if (table.tHead || !first || table.rows.length === 1) return;
  const isHeader = [...first.cells].every((cell) => cell.localName === 'th' && cell.rowSpan === 1);
  if (isHeader) table.createTHead().append(first);
}
