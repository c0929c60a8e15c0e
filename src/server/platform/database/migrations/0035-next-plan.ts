import type { Dialect } from '../open-database.ts';

export function nextPlan(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const money = dialect === 'postgres' ? 'bigint' : 'integer';
  return `
    alter table subscriptions add column "nextPlan" text;
    alter table subscriptions add column "nextPlanLabel" text;
    alter table subscriptions add column "nextAmount" ${money};
    alter table subscriptions add column "movesAt" ${key};
    create index subscriptions_by_move on subscriptions ("movesAt")`;
}
