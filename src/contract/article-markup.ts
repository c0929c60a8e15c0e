// verbatim: HTML
const anchored = ['id', 'dir'];

/** The tags that an article's body may hold, each with the attributes that it may carry. */
// verbatim: HTML
export const articleMarkup: Record<string, string[]> = {
  ...eachWith('br caption thead tbody tr strong em u s sub sup code cite', []),
  ...eachWith('ul figcaption table', ['dir']),
  ...eachWith('h2 h3 h4 li', anchored),
  ...eachWith('td th', ['colspan', 'rowspan', 'dir']),
  ...eachWith('aside blockquote', ['data-block', 'dir']),
  a: ['id', 'href'],
  figure: ['data-block', 'data-width', ...anchored],
  hr: ['data-cut'],
  img: ['src', 'alt'],
  ol: ['data-block', 'type', 'start', 'reversed', 'dir'],
  p: ['data-block', ...anchored],
  pre: ['data-language', 'dir'],
};

/** What `data-block` may say on each tag. */
export const blockNames: Record<string, string[]> = {
  aside: ['facts'],
  blockquote: ['pull'],
  figure: ['gallery', 'embed', 'document', 'audio', 'video'],
  ol: ['footnotes'],
  p: ['related', 'button', 'signup'],
};

/** The headline is the page's only h1. */
export const renamedTags: Record<string, string> = {
  h1: 'h2',
  h5: 'h4',
  h6: 'h4',
  b: 'strong',
  i: 'em',
  del: 's',
  strike: 's',
};

export const linkSchemes = ['https', 'http', 'mailto', 'tel'];

/** These say all by being there. */
const flags = ['data-cut', 'reversed'];

const valuePatterns: Partial<Record<string, RegExp>> = {
  id: /^[^\s"<>&#\p{C}]{1,200}$/u,
  dir: /^(?:ltr|rtl)$/,
  type: /^[1aAiI]$/,
  start: /^-?\d{1,9}$/,
  colspan: /^\d{1,4}$/,
  rowspan: /^\d{1,4}$/,
  'data-width': /^(?:wide|full)$/,
  'data-language': /^[a-z0-9][a-z0-9+#._-]{0,29}$/i,
};

/** The value with which an attribute is kept, if it is. Addresses are for the caller to judge. */
export function keptValue(tag: string, name: string, value: string): string | undefined {
  if (!Object.hasOwn(articleMarkup, tag) || !articleMarkup[tag]?.includes(name)) return undefined;
  if (flags.includes(name)) return '';
  const fits = name === 'data-block' ? blockNames[tag]?.includes(value) : valuePatterns[name]?.test(value);
  return fits === false ? undefined : value;
}

/** An `aside` is kept only as a fact box. */
export function isKeptTag(tag: string, blockName: string | null | undefined): boolean {
  return Object.hasOwn(articleMarkup, tag) && (tag !== 'aside' || blockName === 'facts');
}

function eachWith(tags: string, attributes: string[]): Record<string, string[]> {
  return Object.fromEntries(tags.split(' ').map((tag) => [tag, attributes]));
}
