import type { Dialect } from '../open-database.ts';

/** Publishers' and referrers' rows name no parent, so that a past month stays as it was when one is deleted. */
export function analytics(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    alter table "articleViews" add column "paywallViews" integer not null default 0;
    alter table "articleViews" add column "passReads" integer not null default 0;
    drop index article_views_by_article;
    create index article_views_by_article on "articleViews" ("articleId", day);

    create table "publisherViews" (
      day ${key} not null,
      "publisherId" ${key} not null,
      views integer not null,
      "paywallViews" integer not null,
      "passReads" integer not null,
      primary key (day, "publisherId")
    );
    insert into "publisherViews" (day, "publisherId", views, "paywallViews", "passReads")
    select day, "publisherId", sum("articleViews".views), 0, 0
    from "articleViews" join articles on articles.id = "articleId"
    group by day, "publisherId";

    create table "referrerViews" (
      day ${key} not null,
      "authorId" ${key} not null,
      host ${key} not null,
      views integer not null,
      primary key (day, "authorId", host)
    );

    alter table payments add column "articleId" ${key} references articles (id) on delete set null;
    create index payments_by_article on payments ("articleId")`;
}
