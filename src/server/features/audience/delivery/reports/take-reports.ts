import type { z } from 'zod';
import { emailField } from '#contract/fields.ts';
import { t } from '#contract/messages.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { hashOfToken } from '#server/platform/tokens.ts';
import { stopAddress } from '../stopped-addresses.ts';

/** What a mail service says of one letter. */
export interface Report {
  /** Each is the same when the report is repeated. One that has been heard before makes it void. */
  keys: string[];
  /** None for news that stops nobody, such as a full mailbox. */
  reason: 'bounced' | 'complained' | undefined;
  recipients: { email: string; detail?: string | null }[];
  editionId?: string;
}

const rememberedMs = 90 * day;

export async function takeReport(db: Database, report: Report, now: Date): Promise<void> {
  const { keys, reason, recipients, editionId = '' } = report;
  await inTransaction(db, async (tx) => {
    const noted = await tx
      .insertInto('mailReports')
      .values(keys.map((key) => ({ hash: hashOfToken(key), heardAt: now.toISOString() })))
      .onConflict((conflict) => conflict.doNothing())
      .returning('hash')
      .execute();
    if (noted.length < keys.length || !reason) return;
    let stopped = 0;
    for (const recipient of recipients) {
      const { data: email } = emailField().safeParse(recipient.email);
      if (email && (await stopAddress(tx, { email, reason, detail: recipient.detail ?? '' }, now))) stopped++;
    }
    if (stopped === 0 || !/^[\w-]+$/.test(editionId)) return;
    await tx
      .updateTable('editions')
      .set((eb) => ({ [reason]: eb(reason, '+', stopped) }))
      .where('id', '=', editionId)
      .where('startedAt', 'is not', null)
      .execute();
  });
}

export async function forgetOldReports(db: Database, now: Date): Promise<void> {
  await db.deleteFrom('mailReports').where('heardAt', '<', instantAfter(now, -rememberedMs)).execute();
}

export function readJson<Schema extends z.ZodType>(text: string, schema: Schema): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new Problem(400, t('This is not a report in the form that this mail service sends.'));
  }
}
