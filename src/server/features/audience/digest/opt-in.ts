import type { Subscription } from '#contract/calls/digest.ts';
import { t } from '#contract/messages.ts';
import type { Mail } from '#server/features/base/mail/mail.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { newId } from '#server/platform/ids.ts';
import { enqueue, type JobKind } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import { hashOfToken, newToken } from '#server/platform/tokens.ts';
import { addConfirmedSubscriber } from './subscribers.ts';

type Request = Subscription & { id: string; queuedAt: string };

export const askToConfirm: JobKind<Request> = { name: 'confirm-digest' };

/** Never looks at the list, so neither its answer nor its time tells who is on it. */
export async function requestDigest(db: Database, subscription: Subscription, now: Date): Promise<void> {
  await enqueue(db, askToConfirm, { ...subscription, id: newId(), queuedAt: now.toISOString() }, now);
}

/** The token is made as the letter leaves, so an outage does not eat its time. */
export async function sendConfirmation(
  { db, clock }: Platform,
  mail: Mail,
  { id, queuedAt, email, frequency }: Request,
): Promise<void> {
  const token = newToken();
  const expiresAt = instantAfter(clock.now(), 3 * day);
  await db
    .insertInto('digestRequests')
    .values({ tokenHash: hashOfToken(token), email, frequency, expiresAt })
    .execute();
  const { name } = await readSettings(db);
  const letter = {
    to: email,
    subject: t(
      '{frequency, select, daily {Confirm your daily digest from {name}} other {Confirm your weekly digest from {name}}}',
      { frequency, name },
    ),
    heading: t('One more step'),
    paragraphs: [
      t(
        '{frequency, select, daily {Somebody, probably you, asked for the daily digest of {name} at this address.} other {Somebody, probably you, asked for the weekly digest of {name} at this address.}}',
        { frequency, name },
      ),
    ],
    button: { label: t('Confirm my digest'), path: `/digest/confirm?token=${token}` },
    footnote: t(
      'The link works once, for three days. If you did not ask for it, ignore it: nothing changes.',
    ),
  };
  await mail.deliver({ id, queuedAt, letter, expiresAt });
}

export function openRequest(db: Database, token: string, now: Date): Promise<Subscription | undefined> {
  return db
    .selectFrom('digestRequests')
    .select(['email', 'frequency'])
    .where('tokenHash', '=', hashOfToken(token))
    .where('expiresAt', '>', now.toISOString())
    .executeTakeFirst();
}

export async function confirmRequest(db: Database, token: string, now: Date): Promise<void> {
  await inTransaction(db, async (tx) => {
    const request = await openRequest(tx, token, now);
    if (!request)
      throw new Problem(410, t('This link has been used or has expired. Please ask for a new one.'));
    const { email, frequency } = request;
    await tx.deleteFrom('digestRequests').where('email', '=', email).execute();
    if (await addConfirmedSubscriber(tx, request, now)) return;
    await tx.updateTable('digestSubscribers').set({ frequency }).where('email', '=', email).execute();
  });
}

export async function forgetExpiredRequests(db: Database, now: Date): Promise<void> {
  await db.deleteFrom('digestRequests').where('expiresAt', '<=', now.toISOString()).execute();
}
