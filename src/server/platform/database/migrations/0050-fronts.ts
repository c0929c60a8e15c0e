import type { Dialect } from '../open-database.ts';

export function fronts(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table fronts (
      id ${key} not null primary key,
      section ${key} not null,
      state ${key} not null,
      json text not null,
      "basedOn" text not null,
      "editorId" ${key} references users (id) on delete set null,
      "savedAt" ${key} not null,
      "publishAt" ${key}
    );
    create index fronts_by_section on fronts (section, state);
    create unique index fronts_one_of_each on fronts (section, state)
      where state in ('draft', 'scheduled', 'published')`;
}
