import type { LoaderFunctionArgs } from 'react-router';
import { digestToken, type Subscription } from '#contract/calls/digest.ts';
import { readAsSelf } from '#web/api/read.server.ts';

export type DigestLink = Subscription & { token: string };

/** What the token in a page's address stands for. Reading as oneself keeps the page out of the cache. */
export async function readDigestLink(
  { context, url }: Pick<LoaderFunctionArgs, 'context' | 'url'>,
  call: 'GET /digest/request' | 'GET /digest/subscription',
): Promise<DigestLink | null> {
  const { data: query } = digestToken.safeParse({ token: url.searchParams.get('token') });
  if (!query) return null;
  const { subscription } = await readAsSelf(context, call, { query });
  return subscription && { ...subscription, ...query };
}
