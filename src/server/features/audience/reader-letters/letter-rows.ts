import type { LetterEdit, LetterWords } from '#contract/calls/reader-letters.ts';
import { versionOf } from '#server/platform/content-version.ts';
import type { Tables } from '#server/platform/database/tables.ts';

export type LetterRow = Tables['readerLetters'];

export function sentWords(row: LetterRow): LetterWords {
  return { title: row.sentTitle, text: row.sentText, signature: row.sentSignature, place: row.sentPlace };
}

export function sentColumns({
  title,
  text,
  signature,
  place,
}: LetterWords): Pick<LetterRow, 'sentTitle' | 'sentText' | 'sentSignature' | 'sentPlace'> {
  return { sentTitle: title, sentText: text, sentSignature: signature, sentPlace: place };
}

export function editedWords({ title, text, signature, place, reply }: LetterEdit): LetterEdit {
  return { title, text, signature, place, reply };
}

/** The status counts, so that nobody edits a letter without knowing that it has become public. */
export function versionOfLetter(row: LetterRow): string {
  return versionOf([editedWords(row), row.status]);
}

/** All that is kept of a letter, for the export and the personal download. */
export function wholeLetter(row: LetterRow): Pick<
  LetterRow,
  'id' | 'sentAt' | 'status' | 'reason' | 'publishedAt'
> & {
  sent: LetterWords;
  edited: LetterEdit;
} {
  const { id, sentAt, status, reason, publishedAt } = row;
  return { id, sent: sentWords(row), edited: editedWords(row), sentAt, status, reason, publishedAt };
}
