import { comparedForm } from '#contract/blocks/compared-form.ts';
import { wordsOf } from '#contract/blocks/markup-node.ts';
import { wayBackWords } from '#contract/blocks/notes.ts';
import { blocksOf, type Content, partsOf } from '#contract/blocks/tree.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { paragraphsIn } from '#contract/plain-text.ts';
import { parseInBrowser } from '#web/ui/blocks/parse-in-browser.ts';

/** What two bodies are compared by. */
export interface BodyOutline {
  paragraphs: string[];
  links: string[];
  pictures: { src: string; alt: string }[];
  formats: { wording: Message; text: string }[];
  /** Each special block, in words. */
  blocks: string[];
  /** Where the cut stands, in words. */
  cut?: string;
}

const formatWordings: Record<string, Message> = {
  h2: msg('heading: “{text}”'),
  h3: msg('subheading: “{text}”'),
  h4: msg('small heading: “{text}”'),
  strong: msg('bold: “{text}”'),
  em: msg('italic: “{text}”'),
  u: msg('underlined: “{text}”'),
  s: msg('struck through: “{text}”'),
  sub: msg('subscript: “{text}”'),
  'sup:not(:has(> a[href^="#"]))': msg('superscript: “{text}”'),
  code: msg('code: “{text}”'),
  blockquote: msg('quotation: “{text}”'),
  'ul > li': msg('bullet point: “{text}”'),
  'ol > li': msg('numbered point: “{text}”'),
  td: msg('table cell: “{text}”'),
  th: msg('table heading: “{text}”'),
};

export function outlineOfText(text: string): BodyOutline {
  return { paragraphs: linesOf(text), links: [], pictures: [], formats: [], blocks: [] };
}

/** The HTML is parsed in a document of its own, where nothing runs or loads. */
export function outlineOfHtml(html: string): BodyOutline {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const block of body.querySelectorAll('p, h2, h3, h4, li, td, th, br, pre, blockquote, figcaption')) {
    block.before('\n');
    block.after('\n');
  }
  for (const credit of body.querySelectorAll('figcaption cite')) credit.before(' ');
  for (const link of body.querySelectorAll('a[href^="#"]')) {
    if (wayBackWords.test(link.textContent)) link.remove();
    else if (link.matches('sup > :only-child')) link.textContent = `[${link.textContent}]`;
  }
  const textOf = (element: Element): string => linesOf(element.textContent).join(' ');
  const content = blocksOf(parseInBrowser(html));
  return {
    paragraphs: linesOf(body.textContent),
    blocks: comparedForm(content),
    cut: placeOfCut(body),
    links: linksIn(content),
    pictures: [...body.querySelectorAll('img')].map((img) => ({
      src: img.getAttribute('src') ?? '',
      alt: img.alt,
    })),
    formats: Object.entries(formatWordings).flatMap(([selector, wording]) =>
      [...body.querySelectorAll(selector)].map((element) => ({ wording, text: textOf(element) })),
    ),
  };
}

/** Without those that are a block, such as a button or a footnote's mark, which `comparedForm` names. */
function linksIn(content: Content): string[] {
  return content.flatMap((part) => {
    if (typeof part === 'string') return [];
    if ('href' in part.facts) return linksIn(partsOf(part, 'caption'));
    const { tag, attributes } = part.element;
    if (tag !== 'a') return linksIn(part.content);
    return t('“{text}” to {address}', { text: wordsOf(part.element), address: attributes.href ?? '' });
  });
}

function placeOfCut(body: HTMLElement): string | undefined {
  const cut = body.querySelector('hr[data-cut]');
  if (!cut) return undefined;
  const before = body.ownerDocument.createRange();
  before.setStart(body, 0);
  before.setEndBefore(cut);
  return t('{count, plural, =0 {before the first paragraph} other {after paragraph #}}', {
    count: linesOf(before.toString()).length,
  });
}

function linesOf(text: string): string[] {
  return paragraphsIn(text).map((line) => line.trim());
}
