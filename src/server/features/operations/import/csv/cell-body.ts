import { decodeHTMLStrict } from 'entities';
import { embedOf } from '#contract/blocks/embeds/embed-of.ts';
import { linkFigure } from '../card-markup.ts';
import { ghostBody } from '../ghost/ghost-body.ts';
import type { Loss } from '../items.ts';
import { substackBody } from '../substack/substack-body.ts';
import { textAsHtml } from '../text-as-html.ts';
import { addParagraphs } from '../wordpress/add-paragraphs.ts';
import { bodyByItself } from '../wordpress/body.ts';

const marksOf = {
  ghost: /class="kg-|<!--\s*(?:kg-|members-only)/,
  substack: /\sdata-(?:attrs|component-name)=/,
  wordpress: /<!-- wp:|\[(?:caption|gallery|embed|audio|video)(?:\]h|\s\w+=)/,
};

/** A table is often another system's posts, whose markup is then read as that system's own export is. */
export function bodyAsHtml(body: string, isPremium: boolean, dropped: Loss[]): string {
  if (marksOf.ghost.test(body)) return ghostBody(body, { isPremium }, dropped);
  if (marksOf.substack.test(body)) return substackBody(body, { isPremium }, dropped);
  if (marksOf.wordpress.test(body)) return bodyByItself(body, dropped);
  return withParagraphs(body).replace(/<p>\s*(https?:[^\s<>"]+)\s*<\/p>/g, (paragraph, written: string) => {
    const address = decodeHTMLStrict(written);
    return embedOf(address) ? linkFigure('embed', address) : paragraph;
  });
}

function withParagraphs(body: string): string {
  if (/<\/?p[\s>]/i.test(body)) return body;
  const hasTags = /<\/[a-z]+\d?>|<(?:br|hr|img|embed|div|h[1-6]|[uo]l|table|figure|blockquote|pre)[\s/>]/i;
  return hasTags.test(body) ? addParagraphs(body) : textAsHtml(body);
}
