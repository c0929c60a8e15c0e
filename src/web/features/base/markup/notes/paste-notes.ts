import { wayBackWords } from '#contract/blocks/notes.ts';
import { inertBody } from '../allowed-markup.ts';
import { fragmentOf, removeWithSpace, storedNotes } from './note-markup.ts';

// verbatim: a selector
const noteHolders = 'li, [style*="mso-element:footnote" i]:not([style*="footnote-list" i])';

/** Takes the footnotes out of text from Word or a web page, and gives each mark with its note's HTML. */
export function liftNotes(body: HTMLElement): [mark: HTMLElement, note: string][] {
  const places = new Map<string | null | undefined, Element>();
  for (const place of body.querySelectorAll('[id], a[name]'))
    places.set(place.id || place.getAttribute('name'), place);

  const lifted: [HTMLElement, string][] = [];
  for (const link of body.querySelectorAll('a[href*="#"]')) {
    const isRaised = link.matches('sup > :only-child, [name^=_ftnref]') || link.querySelector(':scope > sup');
    const note = places.get(fragmentOf(link))?.closest(noteHolders);
    if (!isRaised || !note || note.contains(link) || !body.contains(link)) continue;
    // The way back from a note to a mark in a list looks much the same, but leads up.
    if (body.contains(note) && link.compareDocumentPosition(note) & Node.DOCUMENT_POSITION_PRECEDING)
      continue;
    for (const back of note.querySelectorAll('a[href*="#"]')) {
      const leadsBack =
        places.get(fragmentOf(back))?.contains(link) || wayBackWords.test(back.textContent.trim());
      if (leadsBack) removeWithSpace(back);
    }
    const mark = body.ownerDocument.createElement('sup');
    mark.textContent = link.textContent;
    (link.matches('sup > :only-child') ? (link.parentElement ?? link) : link).replaceWith(mark);
    lifted.push([mark, note.innerHTML]);
    removeNote(note);
  }
  return lifted;
}

/** A mark that was copied in the editor carries its note, which must not come twice. */
export function withoutCarriedNotes(html: string): string {
  if (!html.includes('data-carried') || !html.includes('data-block="footnotes"')) return html;
  const body = inertBody(html);
  const carried = new Set(
    [...body.querySelectorAll<HTMLElement>('[data-carried]')].map(({ dataset }) => dataset.note),
  );
  for (const note of body.querySelectorAll<HTMLElement>(storedNotes)) {
    if (carried.has(note.dataset.anchor)) removeNote(note);
  }
  return body.innerHTML;
}

/** With its last note a list goes, and so does the rule that Word draws above it. */
function removeNote(note: Element): void {
  const list = note.parentElement;
  note.remove();
  if (list?.matches('ol, ul, [style*="footnote-list" i]') && list.textContent.trim() === '') list.remove();
}
