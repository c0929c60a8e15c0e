import type { Dialect } from '../open-database.ts';

export function subscriptions(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const money = dialect === 'postgres' ? 'bigint' : 'integer';
  return `
    create table subscriptions (
      id ${key} not null primary key,
      "userId" ${key} references users (id) on delete set null,
      gateway ${key} not null,
      "gatewayId" ${key} unique,
      "customerId" ${key},
      "checkoutId" ${key} unique,
      "termsVersion" text,
      purpose ${key} not null,
      plan text not null,
      "planLabel" text not null,
      amount ${money} not null,
      quantity integer not null default 1,
      currency text not null,
      renews text not null,
      status ${key} not null,
      "trialEndsAt" ${key},
      "paidUntil" ${key},
      "graceEndsAt" ${key},
      "renewsAt" ${key},
      "endsAt" ${key},
      "articleId" ${key} references articles (id) on delete set null,
      "offerId" ${key},
      "isAdopted" integer not null default 0,
      "createdAt" ${key} not null,
      "startedAt" ${key},
      "endedAt" ${key},
      "remindedOf" ${key},
      "checkAt" ${key},
      "checkedAt" ${key},
      "changingUntil" ${key},
      asked integer not null default 0,
      answered integer not null default 0
    );
    create unique index subscriptions_unended on subscriptions ("userId", purpose) where "endedAt" is null;
    create index subscriptions_by_user on subscriptions ("userId");
    create index subscriptions_by_article on subscriptions ("articleId");
    create index subscriptions_by_renewal on subscriptions ("renewsAt");
    create index subscriptions_by_check on subscriptions ("checkAt");

    alter table payments add column purpose ${key} not null default 'plan';
    alter table payments add column "subscriptionId" ${key} references subscriptions (id);
    alter table payments add column "invoiceId" ${key};
    alter table payments add column "periodStartsAt" ${key};
    alter table payments add column "periodEndsAt" ${key};
    alter table payments add column "taxAmount" ${money} not null default 0;
    create unique index payments_by_invoice on payments ("invoiceId");
    create index payments_by_subscription on payments ("subscriptionId");

    alter table passes add column "subscriptionId" ${key} references subscriptions (id);
    create index passes_by_subscription on passes ("subscriptionId");

    create table "testSubscriptions" (
      id ${key} not null primary key,
      "clientSecret" ${key} not null unique,
      version integer not null,
      json text not null
    )`;
}
