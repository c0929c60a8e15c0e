import type { Selectable } from 'kysely';
import { frequencies } from '#contract/digest.ts';
import type { Mail } from '#server/features/base/mail/mail.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { day, instantAfter, second } from '#server/platform/clock.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { FinalFailure, unfinished } from '#server/platform/jobs/job.ts';
import { errorMessage } from '#server/platform/operator-error.ts';
import type { Platform } from '#server/platform/platform.ts';
import { storiesOf } from './contents.ts';
import { deferDelivery, type Delivery, dropDeliveries, leaseDelivery, settleDelivery } from './deliveries.ts';
import { digestLetter } from './digest-letter.ts';
import { openEdition } from './open-edition.ts';
import type { Issue } from './render-digest.ts';

type Edition = Selectable<Tables['digestEditions']>;

/** Also the most letters that a crash can repeat. */
export const lettersInFlight = 4;
/** Short, so that a shutdown, the off switch or a withdrawn article takes effect soon. */
const turnMs = 5 * second;
const patienceMs = 3 * day;
const failuresThatPause = 8;

/** One turn of the one job that sends digests, however many processes there are. */
export async function sendDigest(platform: Platform, mail: Mail): Promise<typeof unfinished | undefined> {
  const { db, clock, settings } = platform;
  const site = await readSettings(db);
  if (mail.mode === 'off' || !site.digest.isOn) return undefined;
  for (const frequency of frequencies) await openEdition(db, frequency, site, clock.now());

  const edition = await editionWithLettersDue(db, clock.now());
  if (!edition) return undefined;
  const ids = JSON.parse(edition.articleIds) as string[];
  const stories = await storiesOf(db, ids);
  if (stories.length === 0 || edition.createdAt < instantAfter(clock.now(), -patienceMs)) {
    await dropDeliveries(db, edition.id);
  } else {
    const { frequency, day, articleCount } = edition;
    const issue = { site, url: settings.publicUrl, frequency, day, stories, more: articleCount - ids.length };
    await sendForOneTurn(platform, mail, edition, issue);
  }
  return unfinished;
}

/** The newest first, so that an old one's troubled mailboxes never delay today's. */
function editionWithLettersDue(db: Database, now: Date): Promise<Edition | undefined> {
  const due = db.selectFrom('digestDeliveries').select('editionId').where('dueAt', '<=', now.toISOString());
  return db
    .selectFrom('digestEditions')
    .selectAll()
    .where('id', 'in', due)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** Throws when the mail server takes nothing, which rests the job for a minute. */
async function sendForOneTurn(
  { db, clock }: Platform,
  mail: Mail,
  edition: Edition,
  issue: Issue,
): Promise<void> {
  const endsAt = performance.now() + turnMs;
  const bulk = await mail.openBulk(lettersInFlight);
  let failuresInARow = 0;
  let lastError: string | undefined;

  async function send(delivery: Delivery): Promise<void> {
    const id = `${edition.id}.${delivery.subscriberId}`;
    try {
      await bulk.deliver({ id, queuedAt: edition.createdAt, letter: digestLetter(issue, delivery) });
    } catch (error) {
      // It outlives the subscription, so it must not name the reader.
      lastError = errorMessage(error)
        .replace(/[^\s<]+@[^\s>]+/g, '…')
        .slice(0, 300);
      if (error instanceof FinalFailure) return settleDelivery(db, delivery, 'refused');
      failuresInARow++;
      return deferDelivery(db, delivery, clock.now());
    }
    failuresInARow = 0;
    await settleDelivery(db, delivery, 'sent');
  }

  async function sendInTurn(): Promise<void> {
    while (failuresInARow < failuresThatPause && performance.now() < endsAt) {
      const delivery = await leaseDelivery(db, edition.id, clock.now());
      if (!delivery) return;
      await send(delivery);
    }
  }

  const lanes = Array.from({ length: lettersInFlight }, sendInTurn);
  await Promise.allSettled(lanes);
  bulk.close();
  await Promise.all(lanes);
  if (lastError)
    await db.updateTable('digestEditions').set({ lastError }).where('id', '=', edition.id).execute();
  if (failuresInARow >= lettersInFlight) throw new Error(lastError);
}
