import { invite } from '#server/features/people/staff/invitations.ts';
import type { Act } from '#server/platform/act.ts';
import { day } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';

/** An open and a lapsed invitation by link, so that the Staff page has something to renew and withdraw. */
export async function fillInvitations(db: Database, act: Act): Promise<void> {
  // Only a mailed invitation needs the secret.
  const site = { db, secret: '' };
  await invite(site, { role: 'moderator' }, { ...act, at: new Date(act.at.getTime() - 9 * day) });
  await invite(site, { role: 'reporter' }, act);
}
