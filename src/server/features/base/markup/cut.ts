import { sanitise } from './html.ts';

// verbatim: HTML
export const cutMarkup = '<hr data-cut>';

/** In sanitised HTML every `<` and `>` belongs to a tag, so no text can pass for this. */
const cuts = /<hr data-cut[^>]*>/g;

/** Sanitised HTML up to its first cut, with whatever is open there closed. Undefined if it has none. */
export function beforeCut(html: string | null): string | undefined {
  const place = html?.search(cuts) ?? -1;
  return html && place !== -1 ? sanitise(html.slice(0, place)) : undefined;
}

export function hasCut(html: string | null): boolean {
  return (html ?? '').search(cuts) !== -1;
}

/** Away from the site, a cut would show as a divider. */
export function withoutCuts(html: string): string {
  return html.replace(cuts, '');
}
