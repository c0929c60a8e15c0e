import { DOMParser, type Node, type Schema } from '@tiptap/pm/model';
import type { EditorState, Transaction } from '@tiptap/pm/state';
import { inertBody, keepAllowedMarkup } from '../allowed-markup.ts';

export interface MarkAttributes {
  id: string | null;
  /** The id of its note. */
  note: string;
  number: number;
  /** The note's HTML, from when the mark is made or copied until the note is in the list. */
  carried: string | null;
}

interface Placed {
  node: Node;
  position: number;
}

interface Notes {
  marks: Placed[];
  /** New notes join the last list. */
  list: Placed | undefined;
  notes: Map<unknown, Placed>;
}

export function notesIn(doc: Node): Notes {
  const found: Notes = { marks: [], list: undefined, notes: new Map() };
  doc.descendants((node, position) => {
    if (node.type.name === 'noteMark') found.marks.push({ node, position });
    else if (node.type.name === 'footnotes') found.list = { node, position };
    else if (node.type.name === 'footnote') found.notes.set(node.attrs.id, { node, position });
  });
  return found;
}

/** A mark and its note come and go together, and the notes stand last, in the order of their marks. */
export function keepNotesInStep(before: EditorState, { doc, tr }: EditorState): Transaction | undefined {
  if (before.doc === doc) return undefined;
  const now = notesIn(doc);
  if (now.marks.length === 0 && !now.list) return undefined;
  const earlier = notesIn(before.doc);

  const arrived = takeCarriedNotes(tr, now.marks);
  for (const { node, position } of now.marks.toReversed()) {
    const { note, carried } = node.attrs as MarkAttributes;
    if (carried === null && earlier.notes.has(note) && !now.notes.has(note))
      tr.delete(position, position + 1);
  }
  arrangeList(tr, arrived, notesNamedBy(earlier.marks), standsLast(before.doc, earlier.list));
  numberMarks(tr);
  return tr.docChanged ? tr : undefined;
}

function notesNamedBy(marks: Placed[]): Set<unknown> {
  return new Set(marks.map(({ node }): unknown => node.attrs.note));
}

/** Each gets new ids, since it may come from another story that uses the same. */
function takeCarriedNotes(tr: Transaction, marks: Placed[]): Node[] {
  const { schema } = tr.doc.type;
  return marks.flatMap(({ node, position }) => {
    const { carried } = node.attrs as MarkAttributes;
    if (carried === null) return [];
    const key = Math.random().toString(36).slice(2, 8);
    tr.setNodeMarkup(position, undefined, { id: `mark-${key}`, note: `note-${key}` });
    return schema.node('footnote', { id: `note-${key}` }, paragraphsOf(carried, schema));
  });
}

function paragraphsOf(html: string, schema: Schema): Node[] {
  const body = inertBody(html);
  keepAllowedMarkup(body);
  const paragraphs: Node[] = [];
  DOMParser.fromSchema(schema)
    .parse(body)
    .descendants((node) => {
      if (node.isTextblock)
        paragraphs.push(schema.node('paragraph', { dir: node.attrs.dir as unknown }, node.content));
    });
  return paragraphs.length > 0 ? paragraphs : [schema.node('paragraph')];
}

/** A note that never had a mark here, as in some imports, stays after the others. */
function arrangeList(tr: Transaction, arrived: Node[], wereNamed: Set<unknown>, belongsLast: boolean): void {
  const { marks, list } = notesIn(tr.doc);
  const order = [...notesNamedBy(marks)];
  const placeOf = ({ attrs }: Node): number =>
    order.includes(attrs.id) ? order.indexOf(attrs.id) : order.length;
  const present = list?.node.children ?? [];
  const wanted = [...present, ...arrived]
    .filter(({ attrs }) => order.includes(attrs.id) || !wereNamed.has(attrs.id))
    .sort((a, b) => placeOf(a) - placeOf(b));
  const isSame = wanted.length === present.length && wanted.every((note, place) => note === present[place]);
  const mustMove = list !== undefined && belongsLast && !standsLast(tr.doc, list);
  if (isSame && !mustMove) return;

  const end = list && list.position + list.node.nodeSize;
  const arranged = wanted.length > 0 ? tr.doc.type.schema.node('footnotes', list?.node.attrs, wanted) : [];
  if (list && end) tr.replaceWith(list.position, end, mustMove ? [] : arranged);
  if (!list || mustMove) tr.insert(tr.doc.content.size, arranged);
}

/** Empty lines after it do not count. */
function standsLast(doc: Node, list: Placed | undefined): boolean {
  const last = doc.children.findLast((node) => node.type.name !== 'paragraph' || node.content.size > 0);
  return list !== undefined && last === list.node;
}

function numberMarks(tr: Transaction): void {
  const { marks, notes } = notesIn(tr.doc);
  const order = [...notes.keys()];
  for (const { node, position } of marks) {
    const number = order.indexOf(node.attrs.note) + 1;
    if (number > 0 && number !== node.attrs.number) tr.setNodeAttribute(position, 'number', number);
    // It is a link itself.
    const link = node.marks.find(({ type }) => type.name === 'link');
    if (link) tr.removeMark(position, position + 1, link);
  }
}
