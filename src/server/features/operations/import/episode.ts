import { cutMarkup } from '#server/features/base/markup/cut.ts';
import { linkFigure } from './card-markup.ts';
import { fileKindOf } from './find-file.ts';

/** A podcast's episode opens its text. Its address is all that guards it, so it stands behind any cut. */
export function withEpisode(html: string, address: string | undefined, title: string): string {
  if (!address) return html;
  const episode = linkFigure(fileKindOf(address) ?? 'audio', address, title);
  return html.includes(cutMarkup) ? html.replace(cutMarkup, () => cutMarkup + episode) : episode + html;
}
