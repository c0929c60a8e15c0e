import type { Dialect } from '../open-database.ts';

export function payments(dialect: Dialect): string {
  const instant = dialect === 'postgres' ? 'text collate "C"' : 'text';

  return `
    alter table payments add column "refundedAmount" integer not null default 0;
    alter table payments add column "checkAt" ${instant};
    create index payments_by_check on payments ("checkAt");
    update payments set "checkAt" = "createdAt" where status = 'open';
    delete from jobs where kind = 'check-payment';

    alter table passes add column "withdrawnAt" ${instant};
    alter table passes add column "plannedEndsAt" ${instant};

    alter table "testIntents" add column "refundedAmount" integer not null default 0
  `;
}
