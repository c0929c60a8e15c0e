import { z } from 'zod';
import { isTimeZone } from '#contract/calls/site.ts';
import type { Author } from '../items.ts';
import type { SourceFile } from '../source.ts';
import { ghostRows } from './ghost-rows.ts';

export const ghostId = z.union([z.string(), z.number()]).transform(String);
/** SQLite, MySQL and the settings table each write a flag in their own way. */
export const ghostFlag = z
  .unknown()
  .optional()
  .transform((value) => ['1', 'true'].includes(String(value)));

const optionalText = z.string().nullish().catch(undefined);
const userRow = z.object({ id: ghostId, name: z.string(), email: optionalText, status: optionalText });
const tagRow = z.object({ id: ghostId, name: z.string(), visibility: optionalText });
const settingRow = z.object({ key: z.string(), value: z.unknown().transform(String) });
const slugRow = z.object({ slug: z.string(), type: optionalText, page: ghostFlag });
/** Before Ghost 3 a post held these itself, like its words for search. */
export const sharingFields = {
  og_image: optionalText,
  og_title: optionalText,
  og_description: optionalText,
  twitter_image: optionalText,
  twitter_title: optionalText,
  twitter_description: optionalText,
};
const metaRow = z.object({
  post_id: ghostId,
  feature_image_alt: optionalText,
  feature_image_caption: optionalText,
  meta_title: optionalText,
  meta_description: optionalText,
  email_only: ghostFlag,
  ...sharingFields,
});
const linkRow = z.object({
  post_id: ghostId,
  tag_id: ghostId.optional(),
  author_id: ghostId.optional(),
  sort_order: z.number().catch(0),
});
type Links = Map<string, z.infer<typeof linkRow>[]>;

/** All that a post refers to. */
export interface GhostSite {
  isPrivate: boolean;
  /** Before Ghost 2 the pattern of addresses was a setting, such as `/:year/:month/:day/:slug/`. */
  permalinks: string | undefined;
  timeZone: string;
  hasArticle: (slug: string) => boolean;
  metaOf: (postId: string) => z.infer<typeof metaRow> | undefined;
  tagsOf: (postId: string) => string[];
  /** Before Ghost 1.22 a post named its only author itself. */
  authorsOf: (postId: string, onlyAuthorId?: string | null) => Author[];
}

/** These tables follow the posts in the file, so they take a pass of their own. */
export async function readGhostSite(file: SourceFile): Promise<GhostSite> {
  const users = new Map<string, Author>();
  const publicTags = new Map<string, string>();
  const metas = new Map<string, z.infer<typeof metaRow>>();
  const postTags: Links = new Map();
  const postAuthors: Links = new Map();
  const settings = new Map<string, string>();
  const articles = new Set<string>();

  for await (const { table, value } of ghostRows(file)) {
    if (table === 'users') {
      const user = userRow.safeParse(value).data;
      // With their address, suspended staff could reset a password and have their articles back.
      const email = user?.status === 'inactive' ? undefined : (user?.email ?? undefined);
      if (user) users.set(user.id, { name: user.name, email });
    } else if (table === 'tags') {
      const tag = tagRow.safeParse(value).data;
      if (tag && tag.visibility !== 'internal' && !tag.name.startsWith('#')) publicTags.set(tag.id, tag.name);
    } else if (table === 'posts_meta') {
      const meta = metaRow.safeParse(value).data;
      if (meta) metas.set(meta.post_id, meta);
    } else if (table === 'posts_tags') addLink(postTags, value);
    else if (table === 'posts_authors') addLink(postAuthors, value);
    else if (table === 'settings') {
      const setting = settingRow.safeParse(value).data;
      // Ghost 0.x wrote its keys in camel case.
      if (setting) settings.set(setting.key.replaceAll('_', '').toLowerCase(), setting.value);
    } else if (table === 'posts') {
      const post = slugRow.safeParse(value).data;
      if (post && post.type !== 'page' && !post.page) articles.add(post.slug);
    }
  }
  const timeZone = settings.get('activetimezone') ?? 'UTC';

  return {
    isPrivate: ghostFlag.parse(settings.get('isprivate')),
    permalinks: settings.get('permalinks'),
    timeZone: isTimeZone(timeZone) ? timeZone : 'UTC',
    hasArticle: (slug) => articles.has(slug),
    metaOf: (postId) => metas.get(postId),
    tagsOf: (postId) => linkedIds(postTags, postId).flatMap((id) => publicTags.get(id) ?? []),
    authorsOf: (postId, onlyAuthorId) =>
      (postAuthors.has(postId) ? linkedIds(postAuthors, postId) : [onlyAuthorId ?? '']).flatMap(
        (id) => users.get(id) ?? [],
      ),
  };
}

function addLink(links: Links, value: unknown): void {
  const link = linkRow.safeParse(value).data;
  if (!link) return;
  const ofPost = links.get(link.post_id);
  if (ofPost) ofPost.push(link);
  else links.set(link.post_id, [link]);
}

function linkedIds(links: Links, postId: string): string[] {
  const ofPost = links.get(postId) ?? [];
  return ofPost
    .sort((a, b) => a.sort_order - b.sort_order)
    .map((link) => link.tag_id ?? link.author_id ?? '');
}
