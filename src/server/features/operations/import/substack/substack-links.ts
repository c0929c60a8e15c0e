import type { SourceFile } from '../source.ts';

/** What an export tells of the site that it came from. */
export interface Publication {
  /** Its name under substack.com, which only the name of the subscriber list gives. */
  name?: string;
  /** By the post's number. */
  slugs: Map<string, string>;
}

/** `posts` are named like `7.tides`. */
export function publicationOf(files: SourceFile[], posts: string[]): Publication {
  const name = files
    .map(({ path }) => /(?:^|\/)email_list\.([a-z0-9-]+)\.csv$/.exec(path)?.[1])
    .find(Boolean);
  const slugs = new Map<string, string>();
  for (const post of posts) {
    const [, number, slug] = /^(\d+)\.(.+)/.exec(post) ?? [];
    if (number && slug) slugs.set(number, slug);
  }
  return { name, slugs };
}

/** Substack has many addresses for a post and its headings. Those of this site become the one that is known here. */
export function usualAddress(address: string, { name, slugs }: Publication): string {
  const [, number = '', heading] =
    /^https?:\/\/[^/]+\/(?:i\/|home\/post\/p-)(\d+)(?:\/([^/?#]+))?/.exec(address) ?? [];
  const slug = slugs.get(number);
  if (slug) return heading ? `/p/${slug}#${heading}` : `/p/${slug}`;

  const host = [`https://${name}.substack.com`, `https://open.substack.com/pub/${name}`].find((each) =>
    address.startsWith(`${each}/p/`),
  );
  // A heading's anchor starts with a sign, which another site's must keep.
  const isOwn = host !== undefined || !/^https?:/.test(address) || leadsToOneOf(slugs, address);
  return isOwn ? address.slice(host?.length).replace(/#(?:§|%C2%A7)/i, '#') : address;
}

function leadsToOneOf(slugs: Publication['slugs'], address: string): boolean {
  const slug = /\/p\/([^/?#]+)[^/#]*#/.exec(address.slice(0, 2000))?.[1];
  return slug !== undefined && [...slugs.values()].includes(slug);
}
