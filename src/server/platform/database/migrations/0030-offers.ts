import type { Dialect } from '../open-database.ts';

export function offers(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const money = dialect === 'postgres' ? 'bigint' : 'integer';
  return `
    create table offers (
      id ${key} not null primary key,
      code ${key} not null,
      plan text,
      "percentOff" integer,
      "amountOff" ${money},
      "trialDays" integer,
      currency text not null,
      duration text not null,
      months integer,
      "lastDay" ${key},
      "mostUses" integer,
      domain text,
      "createdAt" ${key} not null,
      "withdrawnAt" ${key}
    );
    create unique index offers_by_code on offers (code) where "withdrawnAt" is null;

    alter table payments add column "offerId" ${key};
    create index payments_by_offer on payments ("offerId") where "offerId" is not null;
    create index subscriptions_of_offer on subscriptions ("offerId") where "offerId" is not null`;
}
