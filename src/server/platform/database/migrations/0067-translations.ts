import type { Dialect } from '../open-database.ts';

export function translations(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    alter table articles add column language ${key};
    alter table articles add column "storyId" ${key};
    alter table articles add column "translatedFrom" integer;
    alter table articles add column "missedChanges" integer not null default 0;
    create index articles_by_story on articles ("storyId", status, language, id, "postedAt")
      where "storyId" is not null;
    create index articles_out_of_date on articles (id) where "missedChanges" > 0`;
}
