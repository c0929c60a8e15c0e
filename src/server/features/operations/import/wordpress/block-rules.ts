import { escapeUTF8 as escape } from 'entities';
import { elementsIn, type MarkupElement, rewritten, wordsOf } from '#contract/blocks/markup-node.ts';
import { htmlOf } from '#contract/blocks/write-html.ts';
import { codeBlock, linkBlock, linkFigure, linkParagraph, pictureFigure, wrapped } from '../card-markup.ts';
import { fileKindOf } from '../find-file.ts';
import { hasClass, parseForeign } from '../foreign/source-element.ts';
import { listNotes } from './footnotes.ts';
import { attachmentsOf, embedded, galleryFrom } from './media.ts';
import type { Post } from './post.ts';
import type { Block } from './read-blocks.ts';

/** Gives what stands for a block, or undefined where the HTML that was saved says all. */
type Rule = (saved: string, settings: Block['settings'], post: Post) => string | undefined;

const rules: Record<string, Rule> = {
  audio: titled,
  video: titled,
  button,
  code: withLanguage,
  'syntaxhighlighter/code': withLanguage,
  cover: (saved, settings, post) =>
    settings.backgroundType === 'embed-video' ? filmCover(saved, settings, post) : cover(saved, settings),
  'cover-image': cover,
  embed(saved, { url }, post) {
    const address = url || wordsOf(partOf(saved, 'div'));
    return address ? embedded(address, post, captionIn(saved)) : undefined;
  },
  file,
  footnotes: (_saved, _settings, post) => listNotes(post),
  gallery,
  math,
  'navigation-link': menuLink,
  'navigation-submenu': menuLink,
  playlist: (saved) => saved.replace(/<\/?ol\b[^<>]*>/g, ''),
  'playlist-track': (_saved, { src, title, artist }) =>
    src && linkFigure('audio', src, [title, artist].filter(Boolean).join(' – ')),
  pullquote: (saved) => saved.replace(/<blockquote\b/, '<blockquote data-block="pull"'),
  shortcode: (saved) => `<div>\n${saved}\n</div>`,
  'social-link': (_saved, { url, label }) =>
    /^\w/.test(url) ? wrapped('li', linkParagraph(url.includes(':') ? url : socialAddress(url), label)) : '',
  tab: labelled,
  'tab-panel': labelled,
  tabs: (saved) =>
    without(
      saved,
      (element) => hasClass(element, /^tabs__(?:title|list)$/) || element.attributes.role === 'tablist',
    ),
};

export const blockRules = new Map(Object.entries(rules));

/** Sets the words, address or description of a paragraph, heading, picture or button. */
export function withValues(
  saved: string,
  { content, text, url, alt }: Partial<Record<string, string>>,
): string {
  if ([content, text, url, alt].every((value) => value === undefined)) return saved;
  const nodes = parseForeign(saved);
  const target = (tags: RegExp): MarkupElement | undefined =>
    elementsIn(nodes).find(({ tag }) => tags.test(tag));
  const [picture, line] = [target(/^img$/), target(content === undefined ? /^a$/ : /^(?:p|h\d|li)$/)];
  if (picture) Object.assign(picture.attributes, url && { src: url }, alt !== undefined && { alt });
  else if (line) {
    if (url) line.attributes.href = url;
    if ((content ?? text) !== undefined) line.children = parseForeign(content ?? text ?? '');
  }
  return htmlOf(nodes);
}

function button(saved: string): string | undefined {
  const link = partOf(saved, 'a');
  const { href = '#' } = link?.attributes ?? {};
  return href === '#' || !wordsOf(link) ? undefined : linkBlock('button', href, wordsOf(link));
}

/** A fixed or repeated picture is a background, and so was every one at first. */
function cover(saved: string, { url, alt, align, backgroundType }: Block['settings']): string | undefined {
  if (backgroundType === 'video') return undefined;
  const isBackground = (element: MarkupElement): boolean =>
    hasClass(element, /^wp-block-cover__image-background$/);
  const own = elementsIn(parseForeign(saved)).find(isBackground)?.attributes;
  const src = own?.src ?? url;
  if (!src) return undefined;
  return `<figure data-width="${escape(align)}">${pictureFigure(src, own?.alt || alt)}</figure>${without(saved, isBackground)}`;
}

function filmCover(saved: string, { url }: Block['settings'], post: Post): string {
  const words = without(saved, (element) => hasClass(element, /^wp-block-cover__embed-background$/));
  return (url && embedded(url, post)) + words;
}

/** One that the editor could not set is saved as its source alone. */
function math(saved: string, { latex }: Block['settings']): string | undefined {
  const source = latex || wordsOf(partOf(saved, 'annotation'));
  return source && !/<m(?!ath\b)/.test(saved) ? codeBlock(source, 'latex') : undefined;
}

function file(saved: string, { href }: Block['settings']): string | undefined {
  const links = elementsIn(parseForeign(saved)).filter(({ tag }) => tag === 'a');
  const address = href || links.at(-1)?.attributes.href;
  if (!address) return undefined;
  const label = wordsOf(links.find((link) => !hasClass(link, /^wp-block-file__button$/)));
  const kind = fileKindOf(address);
  return kind ? linkFigure(kind, address, label) : linkParagraph(address, label);
}

function gallery(saved: string, { ids, linkTo }: Block['settings'], post: Post): string | undefined {
  if (!saved.includes('<img'))
    return galleryFrom(attachmentsOf(post, ids?.length ? ids : undefined, post.id), captionIn(saved));
  // An attachment's page goes with the old site.
  return /^(?:attachment|post)$/.test(linkTo)
    ? saved.replace(/<a\b[^<>]*>(\s*<img\b[^<>]*>\s*)<\/a>/g, '$1')
    : undefined;
}

function titled(saved: string, { id = '' }: Block['settings'], { blog }: Post): string | undefined {
  const attachment = blog.attachments.get(id);
  // Ids are reused when posts move between blogs.
  if (!attachment || !saved.includes(attachment.address)) return undefined;
  return saved.replace(/<(?:audio|video)\b/, (tag) => `${tag} title="${escape(attachment.title)}"`);
}

function withLanguage(saved: string, { language }: Block['settings']): string {
  return saved.replace(/<pre\b/, () => `<pre data-language="${escape(language)}"`);
}

function menuLink(saved: string, { url, label }: Block['settings']): string {
  return wrapped('p', url ? `<a href="${escape(url)}">${label}</a>` : label) + saved;
}

function labelled(saved: string, { label }: Block['settings']): string {
  return wrapped('h4', label) + saved;
}

function socialAddress(typed: string): string {
  return /^[^/]+@/.test(typed) ? `mailto:${typed}` : `https://${typed}`;
}

function partOf(saved: string, name: string): MarkupElement | undefined {
  return elementsIn(parseForeign(saved)).find(({ tag }) => tag === name);
}

function captionIn(saved: string): string {
  return htmlOf(partOf(saved, 'figcaption')?.children ?? []);
}

function without(saved: string, isLeftOut: (element: MarkupElement) => boolean): string {
  return htmlOf(rewritten(parseForeign(saved), (element) => (isLeftOut(element) ? [] : [element])));
}
