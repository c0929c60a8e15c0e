import type { Dialect } from '../open-database.ts';

export function digest(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table "digestSubscribers" (
      id ${key} not null primary key,
      email ${key} not null unique,
      frequency ${key} not null,
      token ${key} not null unique,
      "confirmedAt" ${key} not null
    );
    create index digest_subscribers_by_frequency on "digestSubscribers" (frequency, "confirmedAt");

    create table "digestRequests" (
      "tokenHash" ${key} not null primary key,
      email ${key} not null,
      frequency ${key} not null,
      "expiresAt" ${key} not null
    );
    create index digest_requests_by_email on "digestRequests" (email);

    create table "digestEditions" (
      id ${key} not null primary key,
      frequency ${key} not null,
      day ${key} not null,
      "closesAt" ${key} not null,
      "createdAt" ${key} not null,
      "articleIds" text not null,
      "articleCount" integer not null,
      sent integer not null default 0,
      refused integer not null default 0,
      dropped integer not null default 0,
      "lastError" text,
      unique (frequency, day)
    );

    create table "digestDeliveries" (
      "subscriberId" ${key} not null references "digestSubscribers" (id) on delete cascade,
      "editionId" ${key} not null references "digestEditions" (id) on delete cascade,
      "dueAt" ${key} not null,
      attempts integer not null,
      primary key ("subscriberId", "editionId")
    );
    create index digest_deliveries_due on "digestDeliveries" ("editionId", "dueAt")`;
}
