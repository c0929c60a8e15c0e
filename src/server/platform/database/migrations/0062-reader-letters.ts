import type { Dialect } from '../open-database.ts';

export function readerLetters(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table "readerLetters" (
      id ${key} not null primary key,
      "userId" ${key} not null references users (id) on delete cascade,
      "sentTitle" text not null,
      "sentText" text not null,
      "sentSignature" text not null,
      "sentPlace" text not null,
      "sentAt" ${key} not null,
      title text not null,
      text text not null,
      signature text not null,
      place text not null,
      reply text not null,
      status ${key} not null,
      reason text not null,
      "publishedAt" ${key}
    );
    create index reader_letters_by_status on "readerLetters" (status, "publishedAt", id);
    create index reader_letters_by_writer on "readerLetters" ("userId", "sentAt")`;
}
