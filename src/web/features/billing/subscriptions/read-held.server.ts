import type { Subscription } from '#contract/calls/subscriptions.ts';
import type { Purpose } from '#contract/subscriptions.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { unended } from './use-subscription.ts';

/** The reader's subscription of one purpose, unless it has ended. */
export async function readHeld(
  context: Parameters<typeof readAsSelf>[0],
  purpose: Purpose,
): Promise<Subscription | undefined> {
  return unended(await readAsSelf(context, 'GET /subscription', { query: { purpose } }));
}
