import type { Dialect } from '../open-database.ts';

/** Publishers and read articles are named without a key, so that a month stays as it was when one is deleted. */
export function monthlyStatements(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table "articleSignUps" (
      month ${key} not null,
      "articleId" ${key} not null references articles (id) on delete cascade,
      "signUps" integer not null,
      primary key (month, "articleId")
    );
    create index sign_ups_by_article on "articleSignUps" ("articleId");

    create table "paidReads" (
      month ${key} not null,
      "articleId" ${key} not null,
      "publisherId" ${key} not null,
      "authorId" ${key} references users (id) on delete set null,
      reads integer not null,
      primary key (month, "articleId", "publisherId")
    );
    create index paid_reads_by_author on "paidReads" ("authorId");
    insert into "paidReads" (month, "articleId", "publisherId", "authorId", reads)
    select substr(day, 1, 7), "articleId", "publisherId", "authorId", sum("passReads")
    from "articleViews" join articles on articles.id = "articleId"
    where "passReads" > 0
    group by substr(day, 1, 7), "articleId", "publisherId", "authorId";

    create table "closedMonths" (
      month ${key} not null primary key,
      "closedAt" ${key} not null,
      percent integer not null,
      among text not null,
      reads integer not null,
      pools text not null
    );

    create table "pooledPayments" (
      "paymentId" ${key} not null primary key references payments (id) on delete cascade,
      month ${key} not null references "closedMonths" (month),
      kept bigint not null,
      net bigint not null
    );
    create index pooled_payments_by_month on "pooledPayments" (month);

    create table statements (
      id ${key} not null primary key,
      month ${key} not null references "closedMonths" (month),
      "publisherId" ${key},
      "publisherName" text,
      "authorId" ${key} references users (id) on delete set null,
      reads integer not null,
      shares text not null,
      "paidAt" ${key}
    );
    create index statements_by_month on statements (month);
    create index statements_by_publisher on statements ("publisherId");
    create index statements_by_author on statements ("authorId");

    create table "storyFees" (
      id ${key} not null primary key,
      "articleId" ${key} references articles (id) on delete set null,
      title text not null,
      "publisherId" ${key},
      "publisherName" text,
      "authorId" ${key} references users (id) on delete set null,
      amount bigint not null,
      currency text not null,
      "statementId" ${key} references statements (id)
    );
    create index story_fees_by_statement on "storyFees" ("statementId");
    create index story_fees_by_article on "storyFees" ("articleId");
    create index story_fees_by_author on "storyFees" ("authorId");

    create table payees (
      "publisherId" ${key} not null primary key references publishers (id) on delete cascade,
      "userId" ${key} not null references users (id) on delete cascade
    );
    create index payees_by_user on payees ("userId")`;
}
