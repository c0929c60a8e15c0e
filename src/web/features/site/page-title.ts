import type { MetaDescriptor } from 'react-router';
import type { Edition } from './use-site.ts';

type Matches = readonly ({ id: string; loaderData: unknown } | undefined)[];

/** A route's `meta`: `pageTitle(matches, 'Sign in')` gives 'Sign in | The Paper'. With no title, the paper's name. */
export function pageTitle(matches: Matches, title?: string, description?: string): MetaDescriptor[] {
  const site = (matches[0]?.loaderData as Edition | undefined)?.site;
  const summary = description || site?.tagline;
  return [
    { title: [title, site?.name].filter(Boolean).join(' | ') },
    ...(summary ? [{ name: 'description', content: summary }] : []),
  ];
}
