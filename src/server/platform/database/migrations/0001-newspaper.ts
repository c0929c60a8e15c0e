import type { Dialect } from '../open-database.ts';

export function newspaper(dialect: Dialect): string {
  // Ids, times and folded names must sort by byte in both databases, whatever the server's locale.
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const stamped = `id ${key} not null primary key, "createdAt" ${key} not null, "updatedAt" ${key} not null`;
  const ofUser = `${key} not null references users (id) on delete cascade`;
  const byUser = `${key} references users (id) on delete set null`;
  const ofArticle = `${key} not null references articles (id) on delete cascade`;

  return `
    create table users (
      ${stamped},
      name text not null,
      "foldedName" ${key} not null default '',
      email ${key} not null unique,
      "emailVerified" integer not null,
      image text,
      "isAdmin" integer not null default 0,
      "passEndsAt" ${key}
    );
    create index users_by_age on users ("createdAt", id);
    create index users_by_pass on users ("passEndsAt");
    create index users_admins on users (id) where "isAdmin" = 1;

    create table sessions (
      ${stamped},
      "userId" ${ofUser},
      token ${key} not null unique,
      "expiresAt" ${key} not null,
      "ipAddress" text,
      "userAgent" text
    );
    create index sessions_by_user on sessions ("userId");

    create table credentials (
      ${stamped},
      "userId" ${ofUser},
      "providerId" ${key} not null,
      "accountId" ${key} not null,
      password text,
      "accessToken" text,
      "refreshToken" text,
      "idToken" text,
      "accessTokenExpiresAt" ${key},
      "refreshTokenExpiresAt" ${key},
      scope text,
      unique ("providerId", "accountId")
    );
    create index credentials_by_user on credentials ("userId");

    create table verifications (
      ${stamped},
      identifier ${key} not null,
      value text not null,
      "expiresAt" ${key} not null
    );
    create index verifications_by_identifier on verifications (identifier);

    create table publishers (
      id ${key} not null primary key,
      name text not null,
      "foldedName" ${key} not null unique,
      image text,
      description text not null,
      "createdAt" ${key} not null
    );

    create table articles (
      id ${key} not null primary key,
      "authorId" ${byUser},
      status ${key} not null,
      "revisionStatus" ${key},
      "isPremium" integer not null default 0,
      "featuredAt" ${key},
      version integer not null,
      "shownVersion" integer not null,
      "publisherId" ${key} not null references publishers (id),
      "postedAt" ${key} not null,
      "submittedAt" ${key} not null,
      views integer not null default 0,
      "foldedTitle" ${key} not null,
      "declineReason" text
    );
    create index articles_by_date on articles (status, "postedAt", id);
    create index articles_by_premium on articles ("isPremium", status, "postedAt", id);
    create index articles_by_publisher on articles ("publisherId", status, "postedAt", id);
    create index articles_by_author on articles ("authorId", "submittedAt", id);
    create index articles_by_submission on articles ("submittedAt", id);
    create index articles_by_views on articles (status, views, id);
    create index articles_with_revision on articles ("revisionStatus") where "revisionStatus" is not null;
    create index articles_featured on articles ("featuredAt") where "featuredAt" is not null;

    create table revisions (
      "articleId" ${ofArticle},
      version integer not null,
      "editorId" ${byUser},
      "createdAt" ${key} not null,
      title text not null,
      standfirst text not null,
      "publisherId" ${key} not null references publishers (id),
      tags text not null,
      image text,
      "imageDeleteUrl" text,
      "imageAlt" text not null,
      "imageCaption" text not null,
      "imageCredit" text not null,
      opening text not null,
      "textLength" integer not null,
      "readingMinutes" integer not null,
      text text not null,
      html text,
      primary key ("articleId", version)
    );
    create index revisions_by_publisher on revisions ("publisherId");

    create table "articleTags" (
      "articleId" ${ofArticle},
      tag ${key} not null,
      "postedAt" ${key} not null,
      primary key ("articleId", tag)
    );
    create index article_tags_by_date on "articleTags" (tag, "postedAt", "articleId");

    create table "articleViews" (
      day ${key} not null,
      "articleId" ${ofArticle},
      views integer not null,
      primary key (day, "articleId")
    );
    create index article_views_by_article on "articleViews" ("articleId");

    create table "articleShares" (
      "articleId" ${ofArticle},
      channel ${key} not null,
      shares integer not null,
      primary key ("articleId", channel)
    );

    create table opinions (
      id ${key} not null primary key,
      "userId" ${ofUser},
      "articleId" ${key} references articles (id) on delete cascade,
      subject ${key} not null,
      "halfStars" integer not null,
      status ${key} not null,
      version integer not null,
      "updatedAt" ${key} not null,
      title text not null,
      text text not null,
      unique ("userId", subject)
    );
    create index opinions_by_subject on opinions (subject, status, "updatedAt");
    create index opinions_by_status on opinions (status, "updatedAt");
    create index opinions_by_article on opinions ("articleId");

    create table pictures (
      id ${key} not null primary key,
      "ownerId" ${byUser},
      address ${key} not null unique,
      "createdAt" ${key} not null
    );

    create table payments (
      id ${key} not null primary key,
      "userId" ${byUser},
      gateway ${key} not null,
      "intentId" ${key} not null unique,
      plan text not null,
      minutes integer not null,
      amount integer not null,
      currency text not null,
      status ${key} not null,
      "createdAt" ${key} not null,
      "settledAt" ${key}
    );
    create index payments_by_user on payments ("userId", "createdAt", id);

    create table passes (
      id ${key} not null primary key,
      "userId" ${ofUser},
      "paymentId" ${key} unique references payments (id),
      "startsAt" ${key} not null,
      "endsAt" ${key} not null
    );
    create index passes_by_user on passes ("userId");
    create index passes_by_end on passes ("endsAt");

    create table "testIntents" (
      id ${key} not null primary key,
      "clientSecret" ${key} not null unique,
      amount integer not null,
      currency text not null,
      status text not null
    );

    create table "siteSettings" (name ${key} not null primary key, json text not null);

    create table installation (name ${key} not null primary key, value text not null);

    create table pages (slug ${key} not null primary key, title text not null, text text not null);

    create table audit (
      id ${key} not null primary key,
      at ${key} not null,
      "actorId" ${byUser},
      action ${key} not null,
      "subjectId" ${key} not null,
      detail text not null
    );
    create index audit_by_time on audit (at, id);

    create table jobs (
      id ${key} not null primary key,
      kind ${key} not null,
      payload text not null,
      "runAt" ${key},
      attempts integer not null,
      "lastError" text
    );
    create index jobs_by_time on jobs ("runAt");

    create table "rateLimits" (key ${key} not null primary key, hits integer not null, "resetsAt" ${key} not null)
  `;
}
