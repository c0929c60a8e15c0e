import { type ChangeObject, diffArrays } from 'diff';

export interface Piece {
  change: 'kept' | 'added' | 'removed';
  text: string;
}

/** Paragraphs that both texts share, or a run of changed ones, word by word. */
export type Passage = { kept: string[] } | { pieces: Piece[] };

// Comparing costs the square of the number of edits. Past this many, a passage counts as rewritten.
const mostEdits = 600;
const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** Paragraphs are matched first, so that only those that changed are compared word by word. */
export function passagesOf(before: string[], after: string[]): Passage[] {
  const runs: { isKept: boolean; before: string[]; after: string[] }[] = [];
  for (const { added, removed, value } of compare(before, after)) {
    const isKept = !added && !removed;
    const last = runs.at(-1);
    const run = last?.isKept === isKept ? last : { isKept, before: [], after: [] };
    if (run !== last) runs.push(run);
    if (!added) run.before = run.before.concat(value);
    if (!removed) run.after = run.after.concat(value);
  }
  return runs.flatMap((run) => (run.isKept ? { kept: run.after } : changedPassages(run.before, run.after)));
}

function changedPassages(before: string[], after: string[]): Passage[] {
  return before.length === after.length
    ? before.map((paragraph, index) => ({ pieces: piecesOf(paragraph, after[index] ?? '') }))
    : [{ pieces: piecesOf(before.join('\n\n'), after.join('\n\n')) }];
}

export function piecesOf(before: string, after: string): Piece[] {
  return compare(wordsOf(before), wordsOf(after))
    .flatMap(({ added, removed, value }): Piece[] => {
      const text = value.join('');
      const space = /^ (?=\S)/.test(text) ? ' ' : '';
      return [
        { change: 'kept', text: space },
        { change: added ? 'added' : removed ? 'removed' : 'kept', text: text.slice(space.length) },
      ];
    })
    .filter(({ text }) => text !== '');
}

/** A word keeps the space before it, or every space would count as text in common. */
function wordsOf(text: string): string[] {
  const found: string[] = [];
  // In short stretches, because segmenting slows down with the length of its input.
  for (const stretch of text.match(/[^ ]{1,500}| /gu) ?? []) {
    for (const { segment } of words.segment(stretch)) {
      found.push(found.at(-1) === ' ' ? `${found.pop() ?? ''}${segment}` : segment);
    }
  }
  return found;
}

function compare(before: string[], after: string[]): ChangeObject<string[]>[] {
  return (
    diffArrays(before, after, { maxEditLength: mostEdits }) ?? [
      { added: false, removed: true, value: before, count: before.length },
      { added: true, removed: false, value: after, count: after.length },
    ]
  );
}
