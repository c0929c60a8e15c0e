import type { Dialect } from '../open-database.ts';

export function groups(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table institutions (
      id ${key} not null primary key,
      name text not null,
      domain ${key} unique,
      networks text not null,
      "endsAt" ${key},
      "createdAt" ${key} not null
    );

    create table seats (
      id ${key} not null primary key,
      "subscriptionId" ${key} not null references subscriptions (id) on delete cascade,
      "userId" ${key} references users (id) on delete cascade,
      "invitedEmail" ${key},
      since ${key} not null,
      unique ("userId", "subscriptionId"),
      unique ("subscriptionId", "invitedEmail")
    );

    create table "groupLinks" (
      id ${key} not null primary key,
      "subscriptionId" ${key} not null unique references subscriptions (id) on delete cascade
    )`;
}
