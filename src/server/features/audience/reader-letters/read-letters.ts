import type { SelectQueryBuilder } from 'kysely';
import type { Page } from '#contract/call.ts';
import type { DeskLetter, OwnLetter, PublishedLetter } from '#contract/calls/reader-letters.ts';
import type { Paging } from '#contract/fields.ts';
import type { LetterStatus } from '#contract/reader-letters.ts';
import { mapPage, readPage } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import { editedWords, type LetterRow, sentWords, versionOfLetter } from './letter-rows.ts';

type DeskRow = LetterRow & { writerName: string; emailVerified: number };

export function publishedLetters(db: Database): SelectQueryBuilder<Tables, 'readerLetters', LetterRow> {
  return db
    .selectFrom('readerLetters')
    .selectAll()
    .where('status', '=', 'published')
    .orderBy('publishedAt', 'desc')
    .orderBy('id', 'desc');
}

export function asPublished(row: LetterRow): PublishedLetter {
  const { id, text, sentText, publishedAt, sentAt } = row;
  return { _id: id, ...editedWords(row), isEdited: text !== sentText, publishedAt: publishedAt ?? sentAt };
}

export async function readOwnLetters(db: Database, userId: string, paging: Paging): Promise<Page<OwnLetter>> {
  const own = db.selectFrom('readerLetters').selectAll().where('userId', '=', userId);
  return mapPage(await readPage(own.orderBy('sentAt', 'desc').orderBy('id', 'desc'), paging), asOwn);
}

export async function readDeskLetters(
  db: Database,
  query: Paging & { status: LetterStatus },
): Promise<Page<DeskLetter>> {
  const found = deskRows(db).where('status', '=', query.status);
  // Accounts are free to make, so letters from unverified ones cannot be allowed to bury the others.
  const ordered =
    query.status === 'waiting'
      ? found.orderBy('emailVerified', 'desc').orderBy('sentAt').orderBy('readerLetters.id')
      : found
          .orderBy(query.status === 'published' ? 'publishedAt' : 'sentAt', 'desc')
          .orderBy('readerLetters.id', 'desc');
  return mapPage(await readPage(ordered, query), forDesk);
}

export async function readDeskLetter(db: Database, id: string): Promise<DeskLetter> {
  const row = await deskRows(db).where('readerLetters.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('letter');
  return forDesk(row);
}

function deskRows(db: Database): SelectQueryBuilder<Tables, 'readerLetters' | 'users', DeskRow> {
  return db
    .selectFrom('readerLetters')
    .innerJoin('users', 'users.id', 'userId')
    .selectAll('readerLetters')
    .select(['users.name as writerName', 'emailVerified']);
}

function asOwn(row: LetterRow): OwnLetter {
  return { _id: row.id, sent: sentWords(row), sentAt: row.sentAt, status: row.status, reason: row.reason };
}

function forDesk(row: DeskRow): DeskLetter {
  return {
    ...asOwn(row),
    edited: editedWords(row),
    writerName: row.writerName,
    isVerified: row.emailVerified === 1,
    version: versionOfLetter(row),
  };
}
