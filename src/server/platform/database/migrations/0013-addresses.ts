import type { Dialect } from '../open-database.ts';

/** SQL cannot make a slug, so a site that is in use gets a job that does. */
export function addresses(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    alter table articles add column slug ${key};
    alter table publishers add column slug ${key};
    alter table users add column slug ${key};

    create table slugs (
      kind ${key} not null,
      slug ${key} not null,
      "ownerId" ${key} not null,
      primary key (kind, slug)
    );

    insert into jobs (id, kind, payload, "runAt", attempts)
    select 'give-missing-slugs', 'give-missing-slugs', '{}', '1970-01-01T00:00:00.000Z', 0
    where exists (select 1 from publishers)`;
}
