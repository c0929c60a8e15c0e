import { wayBackWords } from '#contract/blocks/notes.ts';

// verbatim: a selector
export const storedNotes = 'ol[data-block=footnotes] > li';

/** Readies stored notes for the editor, which knows a mark by `data-note` and needs no way back. */
export function openNotes(body: HTMLElement): void {
  const numbers = new Map([...body.querySelectorAll(storedNotes)].map(({ id }, place) => [id, place + 1]));
  for (const link of body.querySelectorAll('sup > a:only-child[href^="#"]')) {
    const note = fragmentOf(link);
    const raised = link.parentElement;
    if (!note || !numbers.has(note) || raised?.textContent.trim() !== link.textContent.trim()) continue;
    link.textContent = String(numbers.get(note));
    raised.dataset.note = note;
  }
  for (const link of body.querySelectorAll(`${storedNotes} a[href^="#"]`)) {
    if (wayBackWords.test(link.textContent.trim())) removeWithSpace(link);
  }
}

export function addWaysBack(body: HTMLElement): void {
  const marks = [...body.querySelectorAll('sup > a[id][href^="#"]')].reverse();
  const firstMarks = new Map(marks.map((mark) => [fragmentOf(mark), mark.id]));
  for (const note of body.querySelectorAll(storedNotes)) {
    if (!firstMarks.has(note.id)) continue;
    const link = body.ownerDocument.createElement('a');
    link.setAttribute('href', `#${firstMarks.get(note.id) ?? ''}`);
    link.textContent = '↩';
    (note.querySelector(':scope > p:last-child') ?? note).append(' ', link);
  }
}

export function fragmentOf(link: Element): string | undefined {
  return link.getAttribute('href')?.split('#')[1];
}

export function removeWithSpace(link: Element): void {
  const before = link.previousSibling;
  if (before instanceof Text) before.data = before.data.replace(/ $/, '');
  link.remove();
}
