import sanitizeHtml from 'sanitize-html';
import { articleMarkup, isKeptTag, keptValue, linkSchemes, renamedTags } from '#contract/article-markup.ts';
import { awayForm, type Medium } from '#contract/blocks/away-form.ts';
import type { Away } from '#contract/blocks/kind.ts';
import { markup } from '#contract/blocks/markup-node.ts';
import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { textForm } from '#contract/blocks/text-form.ts';
import { blocksOf } from '#contract/blocks/tree.ts';
import { htmlOf } from '#contract/blocks/write-html.ts';
import { storableText } from '#contract/fields.ts';
import { t } from '#contract/messages.ts';
import { isPictureAddress } from '#contract/picture-address.ts';
import { paragraphsIn } from '#contract/plain-text.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { watchDepth } from './markup-depth.ts';

/** Taken out afterwards. Renamed to a tag that is not allowed, an element would spoil the next closing tag. */
const unwrapped = 'unwrapped';

const rules = rulesFor((src) => isPictureAddress(src ?? ''));
const draftRules = rulesFor((src) => src === undefined || isPictureAddress(src));

function rulesFor(isPicture: (src: string | undefined) => boolean): sanitizeHtml.IOptions {
  return {
    allowedTags: [...Object.keys(articleMarkup), unwrapped],
    allowedAttributes: articleMarkup,
    allowedSchemes: linkSchemes,
    allowProtocolRelative: false,
    nestingLimit: 50,
    transformTags: {
      ...renamedTags,
      img: (tagName, attribs) => ({ tagName, attribs: isPicture(attribs.src) ? attribs : {} }),
      aside: (tagName, attribs) => ({
        tagName: isKeptTag(tagName, attribs['data-block']) ? tagName : unwrapped,
        attribs,
      }),
      '*': (tagName, attribs) => ({ tagName, attribs: keptAttributes(tagName, attribs) }),
    },
  };
}

function keptAttributes(tag: string, attributes: sanitizeHtml.Attributes): sanitizeHtml.Attributes {
  const kept: sanitizeHtml.Attributes = {};
  for (const [name, sent] of Object.entries(attributes)) {
    const value = keptValue(tag, name, sent);
    if (value !== undefined) kept[name] = value;
  }
  return kept;
}

const deepestNesting = 500;

/** The only way by which HTML enters storage. */
export function sanitise(html: string, options = rules): string {
  const depth = watchDepth(
    deepestNesting,
    () =>
      new Problem(400, t('Markup must not be nested more than {deepestNesting} deep.', { deepestNesting })),
  );
  // An entity can hide a control character in `javascript:`, so what is left once those are dropped is judged again.
  return cleanOnce(storableText(cleanOnce(html, { ...options, ...depth })), options);
}

/** Also keeps an `img` with no `src`, which marks the place of a picture whose file is still to come. */
export function sanitiseDraft(html: string): string {
  return sanitise(html, draftRules);
}

function cleanOnce(html: string, options: sanitizeHtml.IOptions): string {
  // Not by `exclusiveFilter`, which copies all that came before for each picture that it drops.
  return sanitizeHtml(html, options)
    .replaceAll('<img />', '')
    .replaceAll(`<${unwrapped}>`, '')
    .replaceAll(`</${unwrapped}>`, '');
}

/** Plain text as HTML, whose line breaks part paragraphs. */
export function paragraphsHtml(text: string): string {
  return htmlOf(paragraphsIn(text).map((line) => markup('p', {}, line)));
}

/** Sanitised HTML as a feed or a letter shows it. */
export function htmlFor(medium: Medium, html: string, away: Away): string {
  return awayForm(blocksOf(parseOnServer(html)), medium, away);
}

/** The words of sanitised HTML, with a blank line between its paragraphs. A teaser wants only its `prose`. */
export function plainTextOf(html: string, wanted: 'all' | 'prose' = 'all'): string {
  return storableText(textForm(blocksOf(parseOnServer(html)), wanted));
}
