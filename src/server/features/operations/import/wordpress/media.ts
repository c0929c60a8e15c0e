import { t } from '#contract/messages.ts';
import { galleryOf, linkBlock, linkFigure, pictureFigure } from '../card-markup.ts';
import { fileKindOf, namesPicture } from '../find-file.ts';
import type { Story } from '../items.ts';
import { parseOldAddress } from '../old-addresses.ts';
import { wordsOf } from '../tidy-html.ts';
import type { Post } from './post.ts';
import { type Attachment, metaOf } from './survey.ts';

/** Where themes kept a cover before WordPress 2.9 had one, and where plugins keep one from another site. */
// verbatim: WordPress's field names
const coverFields = [
  'fifu_image_url',
  '_knawatfibu_url',
  'thumbnail',
  'Thumbnail',
  'thumb',
  'image',
  'Image',
];
/** WordPress's own, which PowerPress uses too, and that of Seriously Simple Podcasting. */
const enclosureFields = ['enclosure', 'audio_file'];

export function coverOf({ item, blog, dropped }: Post): Story['cover'] {
  const [id = ''] = metaOf(item, '_thumbnail_id');
  const cover = blog.attachments.get(id);
  if (cover?.address) return { address: cover.address, alt: cover.alt, caption: wordsOf(cover.caption) };
  const address = coverFields
    .flatMap((field) => metaOf(item, field).filter((value) => field.endsWith('_url') || namesPicture(value)))
    .find((value) => /^(?:https?:)?\/\S+$/.test(value));
  if (address) return { address };
  if (Number(id) > 0) {
    const cause = t(
      'Its cover is not in this file. In WordPress, choose Tools → Export → All content, and import that file too.',
    );
    dropped.push({ cause, detail: t('attachment {id}', { id }) });
  }
  return undefined;
}

/** An episode may stand in the feed alone. WordPress also notes here every recording that the text plays. */
export function enclosuresOf({ item }: Post, html: string): string {
  const players = html.match(/<(?:audio|video|source)\s[^<>]*>|<figure data-block="\w+"><a [^<>]*>/g) ?? [];
  const figures = new Map<string, string>();
  for (const enclosure of enclosureFields.flatMap((field) => metaOf(item, field))) {
    const [address = '', , type = ''] = enclosure.split('\n').map((line) => line.trim());
    const name = address.replace(/^https?:|[?#].*/g, '');
    const kind = (['audio', 'video'] as const).find((each) => type.startsWith(each)) ?? fileKindOf(address);
    if (name.includes('/') && !players.some((tag) => tag.includes(name)))
      figures.set(name, linkFigure(kind ?? 'embed', address));
  }
  return [...figures.values()].join('');
}

/** What WordPress made of an address on a line of its own. */
export function embedded(address: string, { item, blog }: Post, captionHtml = ''): string {
  if (namesPicture(address)) return pictureFigure(address, '', captionHtml);
  const host = parseOldAddress(address)?.host;
  if (host && host === parseOldAddress('/any', blog.address)?.host && !fileKindOf(address) && !captionHtml)
    return linkBlock('related', address, '');
  // It keeps the words of a tweet beside the post.
  const tweet = /\/\/(?:[\w-]+\.)?(?:twitter|x)\.com\/\w+(\/status\/\d+)/.exec(address)?.[1];
  const kept =
    tweet && metaOf(item, /^_oembed_/).find((html) => html.includes('twitter-tweet') && html.includes(tweet));
  if (!kept) return linkFigure('embed', address, '', captionHtml);
  return `<figure>${kept.replace(/\s+/g, ' ')}<figcaption>${captionHtml}</figcaption></figure>`;
}

/** Without a list of ids, these are the files that were uploaded to the post. */
export function attachmentsOf(
  { blog, dropped }: Post,
  ids: string[] | undefined,
  parentId: string,
): Attachment[] {
  const missing = ids?.filter((id) => !blog.attachments.has(id)) ?? (blog.attached.has(parentId) ? [] : ['']);
  const cause = t(
    'Files of a gallery or playlist are not in this file. In WordPress, choose Tools → Export → All content, and import that file too.',
  );
  for (const id of missing) dropped.push({ cause, detail: id && t('attachment {id}', { id }) });
  const attached = blog.attached.get(parentId) ?? [];
  return (
    ids?.flatMap((id) => blog.attachments.get(id) ?? []) ?? attached.toSorted((a, b) => a.order - b.order)
  );
}

export function galleryFrom(attachments: Attachment[], captionHtml = ''): string {
  const pictures = attachments.filter(({ address }) => namesPicture(address));
  return galleryOf(
    pictures.map(({ address, alt, caption }) => pictureFigure(address, alt, caption)).join(''),
    captionHtml,
  );
}

export function playlistFrom(attachments: Attachment[], kind: 'audio' | 'video'): string[] {
  return attachments
    .filter(
      ({ address }) =>
        (fileKindOf(address) ?? (/\.(?:wma|aac|ogv|wmv|flv|avi)$/i.test(address) && kind)) === kind,
    )
    .map(({ address, title, caption }) => linkFigure(kind, address, title, caption));
}
