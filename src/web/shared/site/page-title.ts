import type { MetaDescriptor } from 'react-router';
import type { Site } from '#contract/calls/site.ts';
import { localName } from '#contract/local-name.ts';
import type { PageFacts } from './use-site.ts';

export type Matches = readonly ({ id: string; loaderData: unknown } | undefined)[];

/**
 * A route's `meta`: `pageTitle(matches, 'Sign in')` gives 'Sign in | The Paper'. With no title, the paper's name.
 * It keeps the page out of search engines; a page that should be found uses `publicPage`.
 */
export function pageTitle(matches: Matches, title?: string, description?: string): MetaDescriptor[] {
  return unlistedPage((matches[0]?.loaderData as PageFacts | undefined)?.site, title, description);
}

export function unlistedPage(site: Site | undefined, title?: string, description?: string): MetaDescriptor[] {
  return [...titleTags(site, title, description), { name: 'robots', content: 'noindex' }];
}

export function titleTags(site: Site | undefined, title?: string, description?: string): MetaDescriptor[] {
  const summary = description || (site && localName(site.tagline));
  return [
    { title: [title, site?.name].filter(Boolean).join(' | ') },
    ...(summary ? [{ name: 'description', content: summary }] : []),
  ];
}
