import { comparedForm } from '#contract/blocks/compared-form.ts';
import { blocksOf } from '#contract/blocks/tree.ts';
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
  sup: msg('superscript: “{text}”'),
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
  const textOf = (element: Element): string => linesOf(element.textContent).join(' ');
  return {
    paragraphs: linesOf(body.textContent),
    blocks: comparedForm(blocksOf(parseInBrowser(html))),
    cut: placeOfCut(body),
    links: [...body.querySelectorAll('a')].map((a) =>
      t('“{text}” to {address}', { text: textOf(a), address: a.getAttribute('href') ?? '' }),
    ),
    pictures: [...body.querySelectorAll('img')].map((img) => ({
      src: img.getAttribute('src') ?? '',
      alt: img.alt,
    })),
    formats: Object.entries(formatWordings).flatMap(([selector, wording]) =>
      [...body.querySelectorAll(selector)].map((element) => ({ wording, text: textOf(element) })),
    ),
  };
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
