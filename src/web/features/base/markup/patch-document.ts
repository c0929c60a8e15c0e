import { Fragment, type Node } from '@tiptap/pm/model';
import { type EditorState, TextSelection, type Transaction } from '@tiptap/pm/state';
import { Transform } from '@tiptap/pm/transform';
import { hunksBetween, type Keyed } from './hunks.ts';

/** A block, a word, or one end of a block. */
interface Part extends Keyed {
  size: number;
}

/**
 * Turns the editor's document into `wanted` by the smallest steps, and outside its history.
 * So the caret, comments' anchors and undo all keep their places in what is left alone.
 */
export function patchTo({ doc, selection, tr }: EditorState, wanted: Node): Transaction {
  const present = blocksOf(doc.content);
  for (const { from, to, items } of hunksBetween(present, blocksOf(withSameEnding(wanted, doc))).reverse()) {
    const [start, end] = [sizeOf(present.slice(0, from)), sizeOf(present.slice(0, to))];
    replaceByWord(tr, start, end, Fragment.from(items.map(({ node }) => node)));
  }
  if (selection instanceof TextSelection) {
    // What arrives right at the caret goes after it, or the next letter would be typed into those words.
    const place = (position: number): ReturnType<Node['resolve']> =>
      tr.doc.resolve(tr.mapping.map(position, -1));
    tr.setSelection(TextSelection.between(place(selection.anchor), place(selection.head)));
  }
  return tr.setMeta('addToHistory', false);
}

function replaceByWord(tr: Transaction, start: number, end: number, blocks: Fragment): void {
  const { doc } = tr;
  const result = new Transform(doc).replaceWith(start, end, blocks).doc;
  const before = wordsOf(doc.slice(start, end).content);
  const trial = new Transform(doc);
  let shift = 0;
  for (const { from, to, items } of hunksBetween(before, wordsOf(blocks))) {
    const at = start + sizeOf(before.slice(0, from)) + shift;
    const [lost, gained] = [sizeOf(before.slice(from, to)), sizeOf(items)];
    if (at + gained > result.content.size || at + lost > trial.doc.content.size) break;
    const [lead, trail] = commonEnds(before.slice(from, to), items);
    trial.replace(at + lead, at + lost - trail, result.slice(at + lead, at + gained - trail));
    shift += gained - lost;
  }
  // A block that was wrapped in another cannot be changed one end at a time.
  if (trial.doc.eq(result)) for (const step of trial.steps) tr.step(step);
  else tr.replaceWith(start, end, blocks);
}

/** How many characters two runs of words share at their start and at their end. */
function commonEnds(before: Word[], after: Word[]): [number, number] {
  const [one = [], other = []] = [before, after].map((words) => words.flatMap(({ units }) => units));
  const most = Math.min(one.length, other.length);
  let [lead, trail] = [0, 0];
  while (lead < most && one[lead] === other[lead]) lead++;
  while (lead + trail < most && one.at(-1 - trail) === other.at(-1 - trail)) trail++;
  return [lead, trail];
}

/** Each unit takes one position in the document. */
interface Word extends Part {
  units: string[];
}

function wordsOf(content: Fragment): Word[] {
  const word = (units: string[]): Word => ({ key: units.join(''), size: units.length, units });
  return content.content.flatMap((node) => {
    if (node.isText) {
      const marks = keyOf(node.marks);
      return (node.text?.match(/\s*\S+|\s+/g) ?? []).map((text) =>
        word(text.split('').map((unit) => marks + unit)),
      );
    }
    if (node.isLeaf) return word([keyOf(node)]);
    return [word([keyOf(node.copy())]), ...wordsOf(node.content), word([`/${node.type.name}`])];
  });
}

function blocksOf({ content }: Fragment): (Part & { node: Node })[] {
  return content.map((node) => ({ key: keyOf(node), size: node.nodeSize, node }));
}

/** Stored HTML knows neither the file that a picture waits for, nor a space at the end of its caption. */
function keyOf(value: unknown): string {
  return JSON.stringify(value, (name, part: unknown) => {
    if (name === 'upload') return part !== null;
    return name !== 'text' && typeof part === 'string' ? part.trim() : part;
  });
}

/** Empty paragraphs at the end are not stored, and the caret may be in one. */
function withSameEnding(wanted: Node, present: Node): Fragment {
  const ending = present.children.slice(writtenLength(present));
  if (ending.length === 0) return wanted.content;
  return Fragment.from([...wanted.children.slice(0, writtenLength(wanted)), ...ending]);
}

function writtenLength({ children }: Node): number {
  return children.findLastIndex((block) => block.type.name !== 'paragraph' || block.content.size > 0) + 1;
}

function sizeOf(parts: Part[]): number {
  return parts.reduce((sum, { size }) => sum + size, 0);
}
