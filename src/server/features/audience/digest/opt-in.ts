import type { Subscription } from '#contract/calls/digest.ts';
import { frequencies } from '#contract/digest.ts';
import { t } from '#contract/messages.ts';
import {
  findRequest,
  type ListRequest,
  storeRequest,
  takeRequest,
} from '#server/features/audience/lists/requests.ts';
import type { Mail } from '#server/features/base/mail/mail.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { notFound } from '#server/platform/http/problem.ts';
import { newId } from '#server/platform/ids.ts';
import { enqueue, type JobKind } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import { chooseDigest } from './subscribers.ts';

type Request = Subscription & { id: string; queuedAt: string };

export const askToConfirm: JobKind<Request> = { name: 'confirm-digest', keepsLanguage: true };

/** Never looks at the list, so neither its answer nor its time tells who is on it. */
export async function requestDigest(db: Database, subscription: Subscription, now: Date): Promise<void> {
  await enqueue(db, askToConfirm, { ...subscription, id: newId(), queuedAt: now.toISOString() }, now);
}

export async function sendConfirmation(
  { db, clock }: Platform,
  mail: Mail,
  { id, queuedAt, email, frequency }: Request,
): Promise<void> {
  const { token, expiresAt } = await storeRequest(
    db,
    { email, listIds: [frequency], source: 'digest' },
    clock.now(),
  );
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

export async function openRequest(db: Database, token: string, now: Date): Promise<Subscription | undefined> {
  const request = await findRequest(db, token, now);
  return request && subscriptionIn(request);
}

export async function confirmRequest(db: Database, token: string, act: Act): Promise<void> {
  await inTransaction(db, async (tx) => {
    const subscription = subscriptionIn(await takeRequest(tx, token, act.at));
    if (!subscription) throw notFound('subscription');
    await chooseDigest(tx, subscription, act);
  });
}

function subscriptionIn({ email, listIds }: ListRequest): Subscription | undefined {
  const frequency = frequencies.find((each) => listIds.includes(each));
  return frequency && { email, frequency };
}
