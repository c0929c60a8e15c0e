import { addressInCode } from '#contract/blocks/embeds/embed-code.ts';
import { embedOf, labelOf } from '#contract/blocks/embeds/embed-of.ts';
import {
  markup,
  type MarkupElement,
  type MarkupNode,
  rewritten,
  wordsOf,
} from '#contract/blocks/markup-node.ts';
import type { FileKind } from '#contract/files.ts';
import { t } from '#contract/messages.ts';
import { fileKindOf, fileNameOf, isFileKind } from '../find-file.ts';
import type { Conversion } from './conversion.ts';
import { figure, looseCaption } from './figures.ts';
import { asBlocks } from './flow.ts';
import { allNamed, hasClass, sourceOf } from './source-element.ts';

type Convert = (nodes: MarkupNode[]) => MarkupNode[];

/** A post as a quotation, which its network's script turns into a frame. */
const quotedPost =
  /^(?:twitter-(?:tweet|video)|instagram-media|(?:bluesky|mastodon|tiktok|reddit)-embed(?:-bq)?)$/;
/** These show nothing by themselves: they wake markup that names what they show. */
const loaders =
  /^https?:\/\/(?:[^/]+\.)?(?:twitter\.com|x\.com|instagram\.com|tiktok\.com|facebook\.net|reddit\.com|bsky\.app|flourish\.studio|vimeo\.com|wordpress\.com)\//;
const advertisers = /^https?:\/\/[^/]*(?:googlesyndication|googletagmanager|doubleclick|google-analytics)\./;

/** What played or was framed there: an embed, a file's block or else a link. Undefined for any other element. */
export function player(
  element: MarkupElement,
  conversion: Conversion,
  convert: Convert,
): MarkupNode[] | undefined {
  const { tag, attributes } = element;
  const block = attributes['data-block'];
  if (tag === 'figure' && (block === 'embed' || isFileKind(block)))
    return linkFigure(element, conversion, convert);
  if (tag === 'script') return script(element, conversion);
  if (tag === 'audio' || tag === 'video') return recording(element, tag, conversion);
  if (tag === 'iframe' || tag === 'embed' || tag === 'object') return frame(element, conversion);
  if (tag === 'blockquote' && hasClass(element, quotedPost)) return post(element, conversion, convert);

  const address = addressInCode(element) ?? placeholderAddress(element);
  if (!address) return undefined;
  const shown = showing(address, '', conversion);
  // All that it holds is for its own script, but for the words and links of a credit.
  const rest = rewritten(element.children, (child) => (child.tag.endsWith('script') ? [] : [child]));
  return [shown, ...asBlocks(convert(rest))];
}

/** A reader of a format wrote it as it is stored, but cannot know whether the address can be shown. */
function linkFigure(element: MarkupElement, conversion: Conversion, convert: Convert): MarkupNode[] {
  const [link] = allNamed(element, 'a');
  const { 'data-block': block } = element.attributes;
  const address = link?.attributes.href;
  if (!address) return asBlocks(convert(element.children));
  const shown = showing(address, wordsOf(link), conversion, isFileKind(block) ? block : undefined);
  return figure(element, [shown, ...convert(allNamed(element, 'figcaption'))]);
}

function recording(element: MarkupElement, kind: FileKind, conversion: Conversion): MarkupNode[] {
  const address = [element, ...allNamed(element, 'source')].map(sourceOf).find(Boolean);
  if (!address) return lost(element, conversion);
  const { poster, title = '' } = element.attributes;
  const cause = t("A video's still picture or subtitles are left out.");
  for (const detail of [poster, ...allNamed(element, 'track').map(sourceOf)])
    if (detail) conversion.dropped.push({ cause, detail });
  return [showing(address, title, conversion, kind)];
}

function frame(element: MarkupElement, conversion: Conversion): MarkupNode[] {
  // WordPress frames one of its own posts below a link to it.
  if (hasClass(element, /^wp-embedded-content$/)) return [];
  const movie = allNamed(element, 'param').find(({ attributes }) => attributes.name === 'movie');
  const address =
    [element, ...allNamed(element, 'embed')].map(sourceOf).find(Boolean) ?? movie?.attributes.value;
  if (!address || /^(?:about|data|javascript):/i.test(address)) return lost(element, conversion);
  return [showing(address, element.attributes.title ?? '', conversion)];
}

function post(element: MarkupElement, conversion: Conversion, convert: Convert): MarkupNode[] {
  const { cite, 'data-instgrm-permalink': permalink } = element.attributes;
  const address =
    addressInCode(element) ?? permalink ?? cite ?? allNamed(element, 'a').at(-1)?.attributes.href;
  const words = asBlocks(convert(element.children));
  conversion.lastEmbed = address;
  if (address && embedOf(address, conversion.embedHosts))
    return figure(element, [showing(address, '', conversion), ...looseCaption(words)]);
  conversion.dropped.push({
    cause: t('A post from a network that cannot be shown here is a quotation.'),
    detail: address,
  });
  const isLinked = !address || allNamed(element, 'a').length > 0;
  return [markup('blockquote', {}, words, isLinked ? [] : linkTo(address, ''))];
}

function script(element: MarkupElement, conversion: Conversion): MarkupNode[] {
  const address = addressInCode(element) ?? sourceOf(element);
  const { lastEmbed, dropped } = conversion;
  const isHelper = lastEmbed !== undefined && (!address || siteOf(address) === siteOf(lastEmbed));
  // Not the admin's hosts: any address of theirs would pass for a page.
  const page = embedOf(address)?.page;
  if (page && page !== lastEmbed) return [showing(address, '', conversion)];
  if (isHelper || loaders.test(address) || element.attributes.type?.includes('json')) return [];
  if (!address || advertisers.test(address)) {
    dropped.push({ cause: t('A script is left out.'), detail: address });
    return [];
  }
  dropped.push({
    cause: t('What a script showed is left out, and a link to the script stands there.'),
    detail: address,
  });
  return [linkTo(address.replace(/^(https:\/\/gist\.github\.com\/.*)\.js\b/, '$1'), '')];
}

/** An empty box that a script would have filled. */
function placeholderAddress(element: MarkupElement): string | undefined {
  const { 'data-href': href, 'data-url': url } = element.attributes;
  const address = element.tag === 'div' ? (href ?? url) : undefined;
  const isEmpty = element.children.every((child) => typeof child === 'string' && child.trim() === '');
  return address && isEmpty && /^https?:/.test(address) ? address : undefined;
}

function showing(given: string, title: string, conversion: Conversion, kind?: FileKind): MarkupElement {
  const address = given.trim().replace(/^\/\//, 'https://');
  const label = title.trim() === given.trim() ? '' : title.trim();
  const file = kind ?? fileKindOf(address);
  const embed = embedOf(address, file ? [] : conversion.embedHosts);
  conversion.lastEmbed = embed?.page ?? address;
  if (embed)
    return markup(
      'figure',
      { 'data-block': 'embed' },
      markup('a', { href: embed.page }, label || labelOf(embed)),
    );
  if (file)
    return markup(
      'figure',
      { 'data-block': file },
      markup('a', { href: address }, label || fileNameOf(address)),
    );
  conversion.dropped.push({ cause: t('An embed that cannot be shown here is a link.'), detail: address });
  return linkTo(address, label);
}

function linkTo(href: string, label: string): MarkupElement {
  return markup('p', {}, markup('a', { href }, label || href));
}

function lost({ tag, attributes }: MarkupElement, { dropped }: Conversion): [] {
  dropped.push({
    cause: t('A player or frame that names no address is left out.'),
    detail: attributes.title ?? tag,
  });
  return [];
}

function siteOf(address: string): string {
  return URL.canParse(address) ? new URL(address).hostname.split('.').slice(-2).join('.') : '';
}
