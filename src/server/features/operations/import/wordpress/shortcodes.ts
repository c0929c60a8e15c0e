import { escapeUTF8 as escape } from 'entities';
import { t } from '#contract/messages.ts';
import { namesPicture } from '../find-picture.ts';
import type { Attachment, Blog } from './survey.ts';

interface Post {
  blog: Blog;
  postId: string;
  warnings: string[];
}

const players = 'audio|video|embed|youtube|vimeo|soundcloud|tweet';
const enclosing = new RegExp(
  `(?<!\\[)\\[(caption|wp_caption|gallery|playlist|${players})((?:[\\s=][^\\[\\]]*)?)\\](?:((?:(?!\\[\\1\\b)[^])*?)\\[/\\1\\])?`,
  'g',
);
const membersOnly = /\[\/?(?:restrict|membership|mepr-\w+|wcm_restrict|s2If|swpm_protected)(?:\s[^[\]]*)?\]/g;
/** Prose has square brackets too, so only one with a setting is taken for a plugin's. */
const unknown = /(?<!\[)\[([a-z][\w-]*)\s+[\w-]+=["'][^[\]]*\]/g;

export function expandShortcodes(content: string, post: Post): string {
  if (!content.includes('[')) return content;
  const expanded = content
    .replace(enclosing, (whole, name: string, settings: string, inner: string | undefined) => {
      if (name.endsWith('caption')) return inner === undefined ? whole : captioned(inner, settings);
      if (name === 'gallery' || name === 'playlist') return collection(name, settings, post);
      const address = /https?:\/\/[^\s"'<>]+/.exec(`${settings} ${inner ?? ''}`)?.[0];
      return address ? `<p><a href="${address}">${address}</a></p>` : whole;
    })
    .replace(membersOnly, '');
  const left = new Set([...expanded.matchAll(unknown)].map(([, name]) => `[${name}]`));
  if (left.size > 0)
    post.warnings.push(t("A plugin's shortcode stays as text: {names}.", { names: [...left].join(', ') }));
  return expanded;
}

function captioned(inner: string, settings: string): string {
  const [, picture = '', words = inner] =
    /^\s*((?:<a\b[^<>]*>\s*)?<img\b[^<>]*>(?:\s*<\/a>)?)([^]*)$/.exec(inner) ?? [];
  return `<figure>${picture}<figcaption>${setting(settings, 'caption') || words.trim()}</figcaption></figure>`;
}

/** Without a list of ids, it shows what was uploaded to the post. */
function collection(name: string, settings: string, { blog, postId, warnings }: Post): string {
  const ids = (setting(settings, 'ids') || setting(settings, 'include')).match(/\d+/g);
  const attached = blog.attached.get(setting(settings, 'id') || postId) ?? [];
  const files =
    ids?.flatMap((id) => blog.attachments.get(id) ?? []) ?? attached.toSorted((a, b) => a.order - b.order);
  if (files.length < (ids?.length ?? 1))
    warnings.push(
      name === 'gallery'
        ? t('Files of a gallery are missing from the export.')
        : t('Files of a playlist are missing from the export.'),
    );
  const isPicture = ({ address }: Attachment): boolean => namesPicture(address);
  if (name === 'gallery') return files.filter(isPicture).map(figureOf).join('');
  return files
    .filter((file) => !isPicture(file))
    .map(({ address }) => `<p><a href="${escape(address)}">${escape(address)}</a></p>`)
    .join('');
}

function figureOf({ address, alt, caption }: Attachment): string {
  return `<figure><img src="${escape(address)}" alt="${escape(alt)}"><figcaption>${escape(caption)}</figcaption></figure>`;
}

function setting(settings: string, name: string): string {
  const [, double, single, bare] =
    new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|(\\S+))`).exec(settings) ?? [];
  return double ?? single ?? bare ?? '';
}
