import type { Dialect } from '../open-database.ts';

/**
 * An article keeps the date of change that it had. It is announced as updated only if somebody edited it here,
 * and its present words were first written after it went live.
 */
export function publishing(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const isShown = 'shown."articleId" = articles.id and shown.version = articles."shownVersion"';
  return `
    alter table revisions add column "searchTitle" text not null default '';
    alter table revisions add column "searchDescription" text not null default '';
    alter table notifications add column "fromVersion" integer;
    alter table notifications add column "toVersion" integer;
    alter table articles add column "isSlugChosen" integer not null default 0;
    alter table articles add column "isDateChosen" integer not null default 0;
    alter table articles add column "modifiedAt" ${key};
    alter table articles add column "revisedAt" ${key};

    update articles set "modifiedAt" = (
      select "createdAt" from revisions as shown where ${isShown} and "createdAt" > articles."postedAt"
    ) where "wasLive" = 1 and "shownVersion" > 1;

    update articles set "revisedAt" = (
      select min(same."createdAt") from revisions as shown
      join revisions as same on same."articleId" = shown."articleId"
        and same.title = shown.title and same.standfirst = shown.standfirst and same.text = shown.text
      where ${isShown}
    ) where "modifiedAt" is not null and id in (select "subjectId" from audit where action = 'article.edited');
    update articles set "revisedAt" = null where "revisedAt" <= "postedAt"`;
}
