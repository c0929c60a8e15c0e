import { unprefixed } from '#contract/language-prefix.ts';

/** The pages that are not hydrated. A `*` stands for one part of the path. */
export const readingAddresses = [
  '/',
  '/allArticles',
  '/allCorrections',
  '/articles/*',
  '/articlesDetails/*',
  '/authors/*',
  '/editions',
  '/editions/*',
  '/frontPreview',
  '/gift/*',
  '/guests/*',
  '/letters',
  '/letters/*',
  '/pages/*',
  '/premiumArticles',
  '/preview/*',
  '/publishers/*',
  '/readers/*',
  '/search',
  '/tags/*',
] as const;

export type ReadingAddress = (typeof readingAddresses)[number];

/** Pages whose address is a key, or that show what is not public. They are not stored, indexed, passed on or fetched ahead. */
export const secretAddresses: ReadingAddress[] = ['/frontPreview', '/gift/*', '/preview/*'];

export interface ReadingMatch {
  address: ReadingAddress;
  /** What `*` stands for. */
  name: string;
}

const byLowerCase = new Map(readingAddresses.map((address) => [address.toLowerCase(), address]));

/** As the router of the working pages does, it heeds neither case nor a slash at the end. */
export function matchReadingAddress(pathname: string): ReadingMatch | undefined {
  const [, first, name = ''] = /^(\/[^/]*)(?:\/([^/]+))?\/*$/.exec(unprefixed(pathname)) ?? [];
  const address = first && byLowerCase.get(first.toLowerCase() + (name && '/*'));
  return address ? { address, name: decoded(name) } : undefined;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** For `navigate`, where the page that takes this one's place may be a reading page. */
export const inPlace = { replace: true, state: { replaces: true } };
