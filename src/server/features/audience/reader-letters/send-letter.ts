import type { LetterWords } from '#contract/calls/reader-letters.ts';
import { t } from '#contract/messages.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { conflict } from '#server/platform/http/problem.ts';
import { newId } from '#server/platform/ids.ts';
import { sentColumns } from './letter-rows.ts';

export async function checkMaySend(db: Database, userId: string, { text }: LetterWords): Promise<void> {
  if ((await readSettings(db)).lettersPage !== 'open')
    throw conflict(t('The paper is not taking letters at the moment.'));
  const same = db
    .selectFrom('readerLetters')
    .select('id')
    .where('userId', '=', userId)
    .where('sentText', '=', text);
  if (await same.executeTakeFirst()) throw conflict(t('You have sent this letter already.'));
}

/** The desk's copy starts as what was sent. */
export async function storeLetter(
  tx: Database,
  userId: string,
  words: LetterWords,
  now: Date,
): Promise<string> {
  const id = newId();
  await tx
    .insertInto('readerLetters')
    .values({
      id,
      userId,
      ...words,
      ...sentColumns(words),
      sentAt: now.toISOString(),
      reply: '',
      status: 'waiting',
      reason: '',
      publishedAt: null,
    })
    .execute();
  return id;
}
