import type { Dialect } from '../open-database.ts';

export function sponsors(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table sponsors (
      id ${key} not null primary key,
      name text not null,
      image text not null,
      url text not null,
      places text not null,
      "firstDay" ${key},
      "lastDay" ${key},
      views bigint not null default 0,
      clicks bigint not null default 0
    );
    alter table revisions add column "sponsoredBy" text not null default ''`;
}
