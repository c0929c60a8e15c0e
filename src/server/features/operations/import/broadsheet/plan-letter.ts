import { sentColumns } from '#server/features/audience/reader-letters/letter-rows.ts';
import type { Records } from '#server/features/operations/export/records.ts';
import { type Arrival, exists, isRepeated, type Plan, requiredId } from './arrival.ts';

export async function planLetter(letter: Records['letters'], arrival: Arrival): Promise<Plan | undefined> {
  const { sent, edited, ...rest } = letter;
  const userId = requiredId(arrival, 'users', letter.userId);
  const same = arrival.db.selectFrom('readerLetters').select('id').where('id', '=', letter.id);
  if (isRepeated(arrival, letter.id) || (await exists(same))) return undefined;
  const row = { ...rest, ...edited, ...sentColumns(sent), userId };
  return { once: letter.id, write: (tx) => tx.insertInto('readerLetters').values(row).execute() };
}
