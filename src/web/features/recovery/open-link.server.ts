import type { LoaderFunctionArgs } from 'react-router';
import { type LinkPurpose, linkQuery } from '#contract/calls/recovery.ts';
import { readAsSelf } from '#web/api/read.server.ts';

export interface OpenLink {
  token: string;
  email: string;
}

/** The link in a page's address, or null if it no longer works. Reading as oneself keeps it out of the cache. */
export async function readLink(
  { context, url }: Pick<LoaderFunctionArgs, 'context' | 'url'>,
  purpose: LinkPurpose,
): Promise<OpenLink | null> {
  const { data: query } = linkQuery.safeParse({ purpose, token: url.searchParams.get('token') });
  if (!query) return null;
  const { email } = await readAsSelf(context, 'GET /auth/link', { query });
  return email ? { token: query.token, email } : null;
}
