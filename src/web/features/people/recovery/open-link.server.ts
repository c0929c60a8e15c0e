import type { LoaderFunctionArgs } from 'react-router';
import { type LinkPurpose, linkQuery } from '#contract/calls/recovery.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { pathOnThisSite } from '#web/shared/session/remembered-path.ts';

export interface OpenLink {
  token: string;
  email: string;
  isFactorAtRisk: boolean;
}

export interface ReadLink {
  /** Null if it no longer works. */
  link: OpenLink | null;
  /** Where the reader was heading when they asked for it. */
  destination: string;
}

/** The link in a page's address. Reading as oneself keeps it out of the cache. */
export async function readLink(
  { context, url }: Pick<LoaderFunctionArgs, 'context' | 'url'>,
  purpose: LinkPurpose,
): Promise<ReadLink> {
  const { data: query } = linkQuery.safeParse({ purpose, token: url.searchParams.get('token') });
  if (!query) return { link: null, destination: '/' };
  const { email, from, isFactorAtRisk } = await readAsSelf(context, 'GET /auth/link', { query });
  return {
    link: email ? { token: query.token, email, isFactorAtRisk } : null,
    destination: pathOnThisSite(from ?? '/'),
  };
}
