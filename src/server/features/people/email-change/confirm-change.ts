import { t } from '#contract/messages.ts';
import { linkGone } from '#server/features/people/recovery/links.ts';
import { proveAccountOfLink } from '#server/features/people/recovery/verify-address.ts';
import { inTransaction } from '#server/platform/events.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { hashOfToken } from '#server/platform/tokens.ts';
import { moveAddress } from './move-address.ts';
import { dropChange, findChange } from './waiting-change.ts';

/** With the link alone, whoever reads a mistyped address would be handed the account. Gives the new address. */
export async function confirmChange(
  platform: Platform,
  caller: Account | undefined,
  { token, password }: { token: string; password?: string },
  at: Date,
): Promise<string> {
  const change = await findChange(platform.db, 'tokenHash', hashOfToken(token), at);
  if (!change) {
    throw new Problem(
      410,
      t('This link has been used or has expired. If you have just used it, sign in with your new address.'),
    );
  }
  await proveAccountOfLink(platform, change.userId, caller?.id, password, change.passwordHash);
  await inTransaction(platform.db, async (tx) => {
    if (!(await dropChange(tx, 'id', change.id))) throw linkGone();
    const act = { actorId: change.userId, at };
    await moveAddress(tx, change, { isProved: true, keptSessionId: caller?.sessionId }, act);
  });
  return change.email;
}
