import { decodeHTMLStrict, escapeUTF8 as escape } from 'entities';
import type { Loss } from '../items.ts';
import { addParagraphs } from './add-paragraphs.ts';
import { expandBlocks } from './expand-blocks.ts';
import { listNotes } from './footnotes.ts';
import { embedded, enclosuresOf } from './media.ts';
import type { Post } from './post.ts';
import { expandShortcodes } from './shortcodes.ts';
import { withUploadLinks } from './upload-links.ts';
import { emptyBlog } from './survey.ts';

/** What is passed over, or else an address that is alone on its line or in its paragraph. */
const loneAddress =
  /<(pre|a|script)\b[^]*?(?:<\/\1>|$(?![^]))|<[a-oq-z][^<>]*>|(?:^[ \t]*|(<p\b[^<>]*>)\s*)(https?:\/\/[^\s<>"]+)(?:[ \t]*$|\s*(?=<\/p>))/gim;

/** The steps by which WordPress makes a page of what was stored. */
export function bodyOf(content: string, post: Post): string {
  const hasBlocks = content.includes('<!-- wp:');
  const expanded = expandShortcodes(hasBlocks ? expandBlocks(content, post) : content, post);
  const html = withDescriptions(withEmbeds(withUploadLinks(expanded, post), post), post);
  return (hasBlocks ? html : addParagraphs(html)) + enclosuresOf(post, html) + listNotes(post);
}

/** For a text that came without its export, so that whatever it refers to there is reported as missing. */
export function bodyByItself(content: string, dropped: Loss[]): string {
  const item = { name: 'item', attributes: {}, text: '', children: [], line: 0 };
  return bodyOf(content, { id: '', item, blog: emptyBlog(), dropped, borrowed: [], notes: [] });
}

function withEmbeds(html: string, post: Post): string {
  return html.replace(
    loneAddress,
    (whole, _passed, opening: string | undefined, address: string | undefined) =>
      address ? (opening ?? '') + embedded(decodeHTMLStrict(address), post) : whole,
  );
}

/** A picture's description may have been written in the media library after it was put in the post. */
function withDescriptions(html: string, { blog }: Post): string {
  return html.replace(/<img\s[^<>]*>/g, (tag) => {
    const { alt, address = '' } = blog.attachments.get(/\bwp-image-(\d+)/.exec(tag)?.[1] ?? '') ?? {};
    const isSame = tag.includes(address.replace(/^.*\/|(?:-scaled)?\.\w+$/g, ''));
    return alt && isSame && !/\salt=["'][^"']/.test(tag) ? `<img alt="${escape(alt)}"${tag.slice(4)}` : tag;
  });
}
