import type { Dialect } from '../open-database.ts';

export function editions(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const isOwed = `exists (select 1 from "digestDeliveries" where "editionId" = "digestEditions".id)`;
  return `
    create table editions (
      id ${key} not null primary key,
      "listId" ${key} not null references "mailLists" (id),
      status ${key} not null default 'draft',
      part ${key} not null default 'all',
      subject text not null default '',
      preview text not null default '',
      body text not null default '',
      "articleIds" text not null default '[]',
      "articleCount" integer not null default 0,
      "sponsorId" ${key},
      "storyId" ${key},
      day ${key},
      "closesAt" ${key},
      "sendAt" ${key},
      "startedAt" ${key},
      "finishedAt" ${key},
      "createdBy" ${key} references users (id) on delete set null,
      "createdAt" ${key} not null,
      "updatedAt" ${key} not null,
      sent integer not null default 0,
      refused integer not null default 0,
      dropped integer not null default 0,
      bounced integer not null default 0,
      complained integer not null default 0,
      "left" integer not null default 0,
      "lastError" text,
      unique ("listId", day)
    );
    create index editions_by_status on editions (status);
    insert into editions (id, "listId", status, "articleIds", "articleCount", day, "closesAt", "startedAt",
        "finishedAt", "createdAt", "updatedAt", sent, refused, dropped, "lastError")
      select id, frequency, case when ${isOwed} then 'sending' else 'sent' end, "articleIds", "articleCount", day,
        "closesAt", "createdAt", case when ${isOwed} then null else "createdAt" end, "createdAt", "createdAt",
        sent, refused, dropped, "lastError"
      from "digestEditions";

    create table deliveries (
      id ${key} not null primary key,
      "editionId" ${key} references editions (id) on delete cascade,
      "listId" ${key} not null,
      "subscriberId" ${key} not null,
      "dueAt" ${key} not null,
      attempts integer not null default 0
    );
    create index deliveries_due on deliveries ("editionId", "dueAt");
    insert into deliveries (id, "editionId", "listId", "subscriberId", "dueAt", attempts)
      select "editionId" || '.' || "subscriberId", "editionId", frequency, "subscriberId", "dueAt", attempts
      from "digestDeliveries" join "digestEditions" on "digestEditions".id = "editionId";
    drop table "digestDeliveries";
    drop table "digestEditions";

    create table "stoppedAddresses" (
      email ${key} not null primary key,
      id ${key} not null unique,
      reason ${key} not null,
      detail text not null,
      "stoppedAt" ${key} not null
    );
    create table "mailReports" (
      hash ${key} not null primary key,
      "heardAt" ${key} not null
    )`;
}
