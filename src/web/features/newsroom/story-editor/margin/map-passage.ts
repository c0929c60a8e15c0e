import type { Node } from '@tiptap/pm/model';
import type { Transaction } from '@tiptap/pm/state';
import type { Span } from '#contract/anchors/anchor.ts';

/** A commented passage in the open document. It is empty while it is gone. */
export interface Passage extends Span {
  id: string;
  /** Its end is being written anew, so what is typed there belongs to it. */
  isOpen?: boolean;
  /** Mapping may have lost track of it, so it is sought in the next pause. */
  isDoubtful?: boolean;
  /** How it stood before it was cut into. */
  lastSeen?: Span & { doc: Node };
}

/** How far from a passage that is gone somebody may be writing it again. */
const near = 200;
/** More than a keyboard gives at once. */
const manyCharacters = 20;

export function isGone({ from, to }: Span): boolean {
  return to <= from;
}

export function mapPassage(passage: Passage, tr: Transaction): Passage {
  // A colleague's changes are kept out of the undo history.
  const isOwn = tr.getMeta('addToHistory') !== false;
  const isPasted = tr.getMeta('uiEvent') !== undefined;
  let { from, to, isOpen = false, isDoubtful = false, lastSeen } = passage;
  let isCut = false as boolean;

  for (const map of tr.mapping.maps) {
    map.forEach((start, end, newStart, newEnd) => {
      const cuts = start < end && start < to && end > from && from < to;
      // A selection often takes in the space before a passage, or the full stop after it.
      const cutsEnd = cuts && start >= from - 1 && end >= to && end <= to + 2;
      isOpen = isOwn && (cutsEnd || (isOpen && start === to && end === to));
      isCut ||= cuts;
      const isMuch = !isOwn || isPasted || newEnd - newStart > manyCharacters;
      if (cuts || from >= to) isDoubtful ||= isMuch || (!cuts && Math.abs(start - to) < near);
    });
    [from, to] = [map.map(from, isOpen ? -1 : 1), map.map(to, isOpen ? 1 : -1)];
    to = Math.max(from, to);
  }

  if (isCut && !passage.isOpen) lastSeen = { doc: tr.before, from: passage.from, to: passage.to };
  if (isOpen && !isCut && isWrittenAgain(tr.doc, { from, to }, lastSeen))
    [to, isOpen] = [tr.mapping.map(passage.to, -1), false];
  return { id: passage.id, from, to, isOpen, isDoubtful: isDoubtful && !(isOpen && !isCut), lastSeen };
}

/** At a new paragraph, or at the end of a sentence once it is as long as it was. */
function isWrittenAgain(doc: Node, { from, to }: Span, earlier: Span | undefined): boolean {
  if (to === from) return false;
  const isAsLong = earlier !== undefined && to - from > earlier.to - earlier.from;
  return (
    doc.resolve(to).parentOffset === 0 ||
    (isAsLong && /^(\p{Sentence_Terminal}\s|。.)$/u.test(doc.textBetween(to - 2, to)))
  );
}
