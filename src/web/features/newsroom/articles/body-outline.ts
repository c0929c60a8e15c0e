import { paragraphsIn } from '#contract/plain-text.ts';

/** What two bodies are compared by. */
export interface BodyOutline {
  paragraphs: string[];
  links: string[];
  pictures: { src: string; alt: string }[];
  formats: { name: string; text: string }[];
}

const formatNames: Record<string, string> = {
  h2: 'heading',
  h3: 'subheading',
  h4: 'small heading',
  strong: 'bold',
  em: 'italic',
  u: 'underlined',
  s: 'struck through',
  sub: 'subscript',
  sup: 'superscript',
  code: 'code',
  blockquote: 'quotation',
  'ul > li': 'bullet point',
  'ol > li': 'numbered point',
  td: 'table cell',
  th: 'table heading',
};

export function outlineOfText(text: string): BodyOutline {
  return { paragraphs: linesOf(text), links: [], pictures: [], formats: [] };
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
    links: [...body.querySelectorAll('a')].map((a) => `“${textOf(a)}” to ${a.getAttribute('href') ?? ''}`),
    pictures: [...body.querySelectorAll('img')].map((img) => ({
      src: img.getAttribute('src') ?? '',
      alt: img.alt,
    })),
    formats: Object.entries(formatNames).flatMap(([selector, name]) =>
      [...body.querySelectorAll(selector)].map((element) => ({ name, text: textOf(element) })),
    ),
  };
}

function linesOf(text: string): string[] {
  return paragraphsIn(text).map((line) => line.trim());
}
