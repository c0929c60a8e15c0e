import type { Dialect } from '../open-database.ts';

export function keptAnswers(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table "keptAnswers" (
      "userId" ${key} not null references users (id) on delete cascade,
      "keyHash" ${key} not null,
      "requestHash" text not null,
      "encryptedAnswer" text not null,
      "createdAt" ${key} not null,
      primary key ("userId", "keyHash")
    );
    create index kept_answers_by_age on "keptAnswers" ("createdAt")`;
}
