import { escapeUTF8 as escape } from 'entities';
import { type DomHandler, DomUtils, Parser } from 'htmlparser2';
import { cutMarkup } from '#server/features/base/markup/cut.ts';
import { namesPicture } from './find-picture.ts';
import { parseShallow } from './parse-shallow.ts';

type Document = DomHandler['root'];
type Node = Document['children'][number];
type Element = Extract<Node, { attribs: unknown }>;

/** What has no words for a reader, or works only with the old site's scripts. */
const dropped = tagSet('script style head title template svg canvas input select textarea');
const players = tagSet('iframe video audio embed object');
/** Hold paragraphs. All but the first two give way to what they hold. */
const containers = tagSet(
  'blockquote figure div section article aside main header footer nav details dl dd center form fieldset body html',
);
const lines = tagSet('p dt summary address legend');
const blocks = new Set([
  ...containers,
  ...lines,
  ...tagSet('h1 h2 h3 h4 h5 h6 ul ol pre table hr figcaption'),
]);
const renamed: Record<string, string> = { tfoot: 'tbody', kbd: 'code', tt: 'code', samp: 'code', ins: 'u' };
const keptAttributes = ['href', 'src', 'alt', 'start', 'colspan', 'rowspan'];
const longestLine = 50_000;

export interface ParsedHtml {
  /** As they were written. */
  pictures: string[];
  /** Markup of the kind that the editor writes, which has yet to be sanitised. */
  render: (addresses: Addresses) => string;
}

interface Addresses {
  picture: (address: string) => string | undefined;
  link: (address: string) => string;
}

/** Another system's HTML leans on its own styles and scripts. This keeps what the sanitiser alone would lose. */
export function parseHtml(html: string): ParsedHtml {
  const { children } = parseShallow(html);
  return {
    pictures: DomUtils.getElementsByTagName('img', children).map(sourceOf).filter(Boolean),
    render: (addresses) => paragraphsOf(children, addresses),
  };
}

/** The words of a title or caption that may hold markup and entities. Only its start is ever kept. */
export function wordsOf(html: string): string {
  let words = '';
  new Parser({ ontext: (text) => (words += text) }).end(
    html.slice(0, longestLine).replace(/<br\s*\/?>|<\/p>/gi, ' '),
  );
  return words.replace(/\s+/g, ' ').trim();
}

/** Loose text becomes paragraphs, so that two of them do not run together once their boxes are gone. */
function paragraphsOf(nodes: Node[], addresses: Addresses): string {
  let done = '';
  let loose = '';
  for (const node of nodes) {
    if (isBlock(node)) {
      done += paragraph(loose) + render(node, addresses);
      loose = '';
    } else loose += render(node, addresses);
  }
  return done + paragraph(loose);
}

/** Pictures that stand alone become figures. */
function paragraph(html: string): string {
  const rest = html.replace(/<img [^>]*>|<br>|<\/?a\b[^>]*>/g, '');
  if (rest.trim() !== '') return `<p>${html.trim()}</p>`;
  const pictures = html.match(/(?:<a [^>]*>\s*)?<img [^>]*>(?:\s*<\/a>)?/g) ?? [];
  return pictures.map((picture) => `<figure>${picture}</figure>`).join('');
}

function isBlock(node: Node): boolean {
  if (!DomUtils.isTag(node) || players.has(node.name)) return false;
  return blocks.has(node.name) || node.children.some(isBlock);
}

function render(node: Node, addresses: Addresses): string {
  if (DomUtils.isText(node)) return escape(node.data);
  if (!DomUtils.isTag(node) || dropped.has(node.name)) return '';
  const { name, attribs, children } = node;
  if (players.has(name)) return linkToPlayer(node, addresses);
  if (name === 'img') {
    const src = addresses.picture(sourceOf(node));
    return src ? openingTag(name, { src, alt: attribs.alt ?? '' }) : '';
  }
  if (name === 'hr' && 'data-cut' in attribs) return cutMarkup;
  if (name === 'br' || name === 'hr') return `<${name}>`;
  if (name === 'figure') return figure(node, addresses);
  if (name === 'blockquote') return `<blockquote>${paragraphsOf(children, addresses)}</blockquote>`;
  if (isGalleryList(node))
    return children
      .map((item) => (DomUtils.isTag(item) ? paragraphsOf(item.children, addresses) : ''))
      .join('');
  if (containers.has(name) || lines.has(name)) return paragraphsOf(children, addresses);

  const inner = children.map((child) => render(child, addresses)).join('');
  if (name === 'a') return link(node, inner, addresses);
  if (name === 'q') return `“${inner}”`;
  if (name === 'span' || (inner.trim() === '' && name !== 'td' && name !== 'th')) return inner;
  const tag = renamed[name] ?? name;
  return `${openingTag(tag, attribs)}${inner}</${tag}>`;
}

/** Here a figure is one picture and its caption. A gallery, table or embed stands by itself, its caption below. */
function figure({ children }: Element, addresses: Addresses): string {
  const captions = children.filter((child) => DomUtils.isTag(child) && child.name === 'figcaption');
  const caption = captions.map((child) => render(child, addresses)).join('');
  const content = paragraphsOf(
    children.filter((child) => !captions.includes(child)),
    addresses,
  );
  const isLonePicture = /^<figure>(?:<a [^>]*>\s*)?<img [^>]*>(?:\s*<\/a>)?<\/figure>$/.test(content);
  if (isLonePicture) return content.replace(/<\/figure>$/, () => `${caption}</figure>`);
  return content + caption.replace(/<(\/?)figcaption>/g, (_, end) => (end ? '</em></p>' : '<p><em>'));
}

/** WordPress once wrote a gallery as a list, whose bullets its styles hid. */
function isGalleryList({ name, attribs }: Element): boolean {
  return name === 'ul' && /gallery/.test(attribs.class ?? '');
}

function link(node: Element, inner: string, addresses: Addresses): string {
  const href = node.attribs.href?.trim();
  const onlyEnlarges = namesPicture(href ?? '') && DomUtils.textContent(node).trim() === '';
  if (!href || onlyEnlarges || inner.trim() === '') return inner;
  return `${openingTag('a', { href: addresses.link(href) })}${inner}</a>`;
}

function linkToPlayer(player: Element, addresses: Addresses): string {
  const source = DomUtils.findOne(({ attribs }) => Boolean(attribs.src || attribs.data), [player]);
  const address = source?.attribs.src || source?.attribs.data;
  if (!address) return '';
  const href = addresses
    .link(address)
    .replace(
      /^https?:\/\/(?:www\.)?youtube(?:-nocookie)?\.com\/embed\/([\w-]{11})(?:\?.*)?$/,
      'https://www.youtube.com/watch?v=$1',
    )
    .replace(/^https?:\/\/player\.vimeo\.com\/video\/(\d+)$/, 'https://vimeo.com/$1');
  return `${openingTag('a', { href })}${escape(player.attribs.title || href)}</a> `;
}

/** A lazily loaded picture holds a blank in `src`. */
function sourceOf({ attribs }: Element): string {
  return (attribs['data-lazy-src'] || attribs['data-src'] || attribs.src || '').trim();
}

function openingTag(name: string, attribs: Record<string, string>): string {
  const kept = keptAttributes.flatMap((key) =>
    key in attribs ? ` ${key}="${escape(attribs[key] ?? '')}"` : [],
  );
  return `<${name}${kept.join('')}>`;
}

function tagSet(names: string): Set<string> {
  return new Set(names.split(' '));
}
