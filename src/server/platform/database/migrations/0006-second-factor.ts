import type { Dialect } from '../open-database.ts';

export function secondFactor(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const ofFactor = `${key} not null references "secondFactors" ("userId") on delete cascade`;

  return `
    alter table sessions add column "usedAt" ${key};

    create table "secondFactors" (
      "userId" ${key} not null primary key references users (id) on delete cascade,
      "encryptedKey" text not null,
      "enabledAt" ${key},
      "lastStep" integer not null
    );

    create table "recoveryCodes" ("userId" ${ofFactor}, hash ${key} not null, primary key ("userId", hash));

    create table "codeChallenges" (
      hash ${key} not null primary key,
      "userId" ${ofFactor},
      "expiresAt" ${key} not null
    );
    create index code_challenges_by_user on "codeChallenges" ("userId")`;
}
