import type { Dialect } from '../open-database.ts';

export function redirects(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table redirects (
      id ${key} not null primary key,
      path ${key} not null unique,
      target text not null,
      "isPermanent" integer not null
    )`;
}
