import type { Dialect } from '../open-database.ts';

export function groups(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table institutions (
      id ${key} not null primary key,
      name text not null,
      domain ${key} unique,
      networks text not null,
      "endsAt" ${key},
      "createdAt" ${key} not null
    )`;
}
