import { Parser } from 'htmlparser2';
import sanitizeHtml from 'sanitize-html';
import { articleMarkup, linkSchemes, renamedTags } from '#contract/article-markup.ts';
import { storableText } from '#contract/fields.ts';
import { t } from '#contract/messages.ts';
import { isPictureAddress } from '#contract/picture-address.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { watchDepth } from './markup-depth.ts';

const paragraphTags = [
  'p',
  'h2',
  'h3',
  'h4',
  'blockquote',
  'pre',
  'ul',
  'ol',
  'table',
  'figure',
  'figcaption',
  'hr',
];
const lineTags = ['li', 'tr', 'br', 'caption'];
const cellTags = ['td', 'th'];

const rules: sanitizeHtml.IOptions = {
  allowedTags: Object.keys(articleMarkup),
  allowedAttributes: articleMarkup,
  allowedSchemes: linkSchemes,
  allowProtocolRelative: false,
  nestingLimit: 50,
  transformTags: {
    ...renamedTags,
    img: (tagName, attribs) => ({ tagName, attribs: isPictureAddress(attribs.src ?? '') ? attribs : {} }),
  },
};

const draftRules: sanitizeHtml.IOptions = {
  ...rules,
  transformTags: {
    ...renamedTags,
    img: (tagName, attribs) => ({
      tagName,
      attribs: attribs.src === undefined || isPictureAddress(attribs.src) ? attribs : {},
    }),
  },
};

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
  return sanitizeHtml(html, options).replaceAll('<img />', '');
}

/** Stored HTML as it is shown away from the site, with every address made absolute against `base`. */
export function sanitiseForElsewhere(html: string, base: string): string {
  const resolving =
    (attribute: string): sanitizeHtml.Transformer =>
    (tagName, { [attribute]: address, ...others }) => ({
      tagName,
      attribs:
        address && URL.canParse(address, base)
          ? { [attribute]: new URL(address, base).href, ...others }
          : others,
    });
  return sanitizeHtml(html, {
    ...rules,
    transformTags: { a: resolving('href'), img: resolving('src') },
  });
}

/** The words of sanitised HTML, with a blank line between its paragraphs. */
export function plainTextOf(html: string): string {
  const pieces: string[] = [];
  let isPreformatted = false;
  const parser = new Parser({
    ontext: (text) => pieces.push(isPreformatted ? text : text.replace(/[ \t\n]+/g, ' ')),
    onopentagname(tag) {
      if (tag === 'pre') isPreformatted = true;
      if (paragraphTags.includes(tag)) pieces.push('\n\n');
      else if (lineTags.includes(tag)) pieces.push('\n');
      else if (cellTags.includes(tag)) pieces.push(' ');
    },
    onclosetag(tag) {
      if (tag === 'pre') isPreformatted = false;
      if (paragraphTags.includes(tag)) pieces.push('\n\n');
    },
  });
  parser.end(html);
  const lines = pieces.join('').split('\n');
  return storableText(
    lines
      .map((line) => line.trim())
      .join('\n')
      .replace(/\n{3,}/g, '\n\n'),
  );
}
