import { articlePath, feedPath, sitePagePath, tagPath } from '#contract/addresses.ts';
import { storableText } from '#contract/fields.ts';
import { allTags } from '#contract/tags.ts';
import { slugOf } from '#server/features/base/addresses/slug-of.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

/** An address in the form in which it is compared. The host is empty when the export names none. */
export interface OldAddress {
  host: string;
  path: string;
}

type Target = Pick<Tables['oldAddresses'], 'kind' | 'targetId'>;

const noHost = 'unnamed.invalid';
const tracking = /^(?:utm_.*|fbclid|gclid|mc_[ce]id|ref)$/;
/** Within what PostgreSQL can index. */
const mostBytes = 1000;

export function parseOldAddress(address: string, base?: string): OldAddress | undefined {
  const against = base && URL.canParse(base) ? base : `https://${noHost}`;
  if (!URL.canParse(address, against)) return undefined;
  const { protocol, hostname, pathname, searchParams } = new URL(address, against);
  const query = [...searchParams]
    .filter(([name]) => !tracking.test(name))
    .map((pair) => pair.join('='))
    .sort()
    .join('&');
  const folder = withSingleSlashes(decoded(pathname)).replace(/\/$/, '') || '/';
  const path = storableText(query ? `${folder}?${query}` : folder).toLowerCase();
  if (!protocol.startsWith('http') || path === '/' || Buffer.byteLength(hostname + path) > mostBytes) {
    return undefined;
  }
  return { host: hostname === noHost ? '' : hostname.replace(/^www\./, ''), path };
}

/** WordPress writes some of its addresses with two, and answers with one as well. */
export function withSingleSlashes(path: string): string {
  return path.replace(/^[^?]*/, (folder) => folder.replace(/\/+/g, '/'));
}

/** With and without its query, which may name the story or may only have been added to a link. */
export function spellingsOf({ path }: OldAddress): string[] {
  return [...new Set([path, path.replace(/\?.*/s, '')])];
}

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Where an address of the old site now leads, if what it named is public. */
export async function movedTo(db: Database, requested: string): Promise<string | undefined> {
  const address = parseOldAddress(requested.replace(/^\/+/, '/'));
  if (!address) return undefined;
  const targets = await db
    .selectFrom('oldAddresses')
    .select(['kind', 'targetId'])
    .where('path', 'in', spellingsOf(address))
    .orderBy('path', 'desc')
    .orderBy('targetId')
    .execute();
  for (const target of targets) {
    const found = await locate(db, target);
    if (found?.isPublic) return found.path;
  }
  return listingFor(db, address.path);
}

/** The feed and the sections, where WordPress, Ghost and Substack have them. */
async function listingFor(db: Database, path: string): Promise<string | undefined> {
  const [isListing, section] =
    /^\/(?:feed(?:\/atom)?|rss|(?:tag|category|t)\/(?:.+\/)?([^/]+))$/.exec(path) ?? [];
  if (!isListing || !(await db.selectFrom('oldAddresses').select('path').limit(1).executeTakeFirst()))
    return undefined;
  if (!section) return feedPath('/');
  const tag = allTags(await readSettings(db)).find(({ label }) => slugOf(label) === section);
  return tag && tagPath(tag.value);
}

export async function locate(
  db: Database,
  { kind, targetId }: Target,
): Promise<{ path: string; isPublic: boolean } | undefined> {
  if (kind === 'page') {
    const page = await db
      .selectFrom('pages')
      .select('isDraft')
      .where('slug', '=', targetId)
      .executeTakeFirst();
    return page && { path: sitePagePath(targetId), isPublic: page.isDraft === 0 };
  }
  const article = await db
    .selectFrom('articles')
    .select(['id', 'slug', 'status'])
    .where('id', '=', targetId)
    .executeTakeFirst();
  return article && { path: articlePath(article), isPublic: article.status === 'approved' };
}
