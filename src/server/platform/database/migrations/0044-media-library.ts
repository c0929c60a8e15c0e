import type { Dialect } from '../open-database.ts';

/** A job reads the pictures and captions out of the articles that a site already has. */
export function mediaLibrary(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    alter table pictures add column name text not null default '';
    alter table pictures add column alt text;
    alter table pictures add column caption text;
    alter table pictures add column credit text;
    alter table pictures add column focus text;
    alter table pictures add column words text not null default '';
    alter table pictures add column "isKept" integer not null default 0;
    create index pictures_by_time on pictures ("createdAt", id);

    alter table files add column words text not null default '';
    alter table files add column "isKept" integer not null default 0;
    create index files_by_time on files (kind, "createdAt", id);

    create table "mediaUses" (
      "mediaId" ${key} not null,
      "articleId" ${key} not null,
      version integer not null,
      place ${key} not null,
      words text not null,
      alt text not null,
      caption text not null,
      credit text not null,
      primary key ("mediaId", "articleId", version, place),
      foreign key ("articleId", version) references revisions ("articleId", version)
        on update cascade on delete cascade
    );
    create index media_uses_by_version on "mediaUses" ("articleId", version);

    insert into jobs (id, kind, payload, "runAt", attempts)
      select 'note-archive-media', 'note-archive-media', '{"after":""}', '1970-01-01T00:00:00.000Z', 0
      where exists (select 1 from articles)`;
}
