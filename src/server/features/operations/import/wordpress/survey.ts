import { withoutAddresses } from '#contract/bylines.ts';
import type { Author } from '../items.ts';
import { decoded, parseOldAddress } from '../old-addresses.ts';
import type { SourceFile } from '../source.ts';
import { wordsOf } from '../tidy-html.ts';
import { childrenNamed, childText, readChannel, type XmlElement } from './read-channel.ts';

export interface Attachment {
  id: string;
  address: string;
  title: string;
  alt: string;
  /** HTML. */
  caption: string;
  order: number;
}

/** What a post may refer to, wherever in the export it stands. */
export interface Blog {
  name: string;
  address: string;
  authors: Map<string, Author>;
  /** The guest authors of Co-Authors Plus, by slug. One may stand for an account. */
  guests: Map<string, { name: string; linkedLogin: string }>;
  attachments: Map<string, Attachment>;
  /** The id of each attachment, by the path of its own page. */
  attachmentPages: Map<string, string>;
  /** By the id of the post to which they were uploaded. */
  attached: Map<string, Attachment[]>;
  /** The text of each reusable block, which newer versions call a synced pattern, by its id. */
  reusable: Map<string, string>;
}

export function emptyBlog(): Blog {
  return {
    name: '',
    address: '',
    authors: new Map(),
    guests: new Map(),
    attachments: new Map(),
    attachmentPages: new Map(),
    attached: new Map(),
    reusable: new Map(),
  };
}

/** A first reading, which also finds a file that is cut short before anything of it is stored. */
export async function surveyBlogs(files: SourceFile[]): Promise<Map<SourceFile, Blog>> {
  const byAddress = new Map<string, Blog>();
  const byFile = new Map<SourceFile, Blog>();
  for (const file of files) {
    const own = emptyBlog();
    let blog = own;
    for await (const element of readChannel(file)) {
      const text = element.text.trim();
      if (element.name === 'title') blog.name = wordsOf(text);
      else if (['link', 'wp:base_blog_url'].includes(element.name) && !own.address && URL.canParse(text)) {
        own.address = text.replace(/\/?$/, '/');
        blog = byAddress.get(own.address) ?? own;
        byAddress.set(own.address, blog);
      } else if (['wp:author', 'wp:wp_author'].includes(element.name)) noteAuthor(blog, element);
      else if (childText(element, 'wp:post_type') === 'attachment') noteAttachment(blog, element);
      else if (childText(element, 'wp:post_type') === 'guest-author') noteGuest(blog, element);
      else if (childText(element, 'wp:post_type') === 'wp_block') noteReusable(blog, element);
    }
    byFile.set(file, blog);
  }
  return byFile;
}

export function metaOf(item: XmlElement, key: string | RegExp): string[] {
  const isWanted = (name: string): boolean => (typeof key === 'string' ? name === key : key.test(name));
  return childrenNamed(item, 'wp:postmeta')
    .filter((meta) => isWanted(childText(meta, 'wp:meta_key')))
    .map((meta) => childText(meta, 'wp:meta_value'));
}

export function contentOf(item: XmlElement): string {
  return childText(item, 'content:encoded').replace(/\r\n?/g, '\n');
}

function noteAuthor({ authors }: Blog, element: XmlElement): void {
  const login = childText(element, 'wp:author_login');
  const part = (field: string): string => wordsOf(childText(element, `wp:author_${field}`));
  // The display name is the login until somebody changes it, and many a login is an address.
  const names = [part('display_name'), `${part('first_name')} ${part('last_name')}`.trim(), login];
  const name = names.find(withoutAddresses) ?? '';
  authors.set(
    ...structuredClone<[string, Author]>([login, { name, email: childText(element, 'wp:author_email') }]),
  );
}

function noteGuest({ guests }: Blog, item: XmlElement): void {
  const { slug, ...guest } = structuredClone({
    slug: decoded(childText(item, 'wp:post_name')).replace(/^cap-/, ''),
    name: wordsOf(metaOf(item, 'cap-display_name')[0] || childText(item, 'title')),
    linkedLogin: metaOf(item, 'cap-linked_account')[0] ?? '',
  });
  if (slug) guests.set(slug, guest);
}

function noteReusable({ reusable }: Blog, item: XmlElement): void {
  if (childText(item, 'wp:status') !== 'publish' || childText(item, 'wp:post_password')) return;
  reusable.set(...structuredClone<[string, string]>([childText(item, 'wp:post_id'), contentOf(item)]));
}

function noteAttachment({ attachments, attachmentPages, attached }: Blog, item: XmlElement): void {
  // A copy, since a slice of a string keeps the whole of it in memory.
  const { parent, page, ...attachment } = structuredClone({
    id: childText(item, 'wp:post_id'),
    parent: childText(item, 'wp:post_parent'),
    page: parseOldAddress(childText(item, 'link'))?.path,
    address: childText(item, 'wp:attachment_url') || childText(item, 'guid'),
    alt: metaOf(item, '_wp_attachment_image_alt')[0] ?? '',
    title: wordsOf(childText(item, 'title')),
    caption: childText(item, 'excerpt:encoded'),
    order: Number(childText(item, 'wp:menu_order')),
  });
  if (attachments.has(attachment.id)) return;
  attachments.set(attachment.id, attachment);
  if (page) attachmentPages.set(page, attachment.id);
  const siblings = attached.get(parent);
  if (siblings) siblings.push(attachment);
  else attached.set(parent, [attachment]);
}
