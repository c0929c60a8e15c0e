import type { Dialect } from '../open-database.ts';

export function identities(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table identities (
      service ${key} not null,
      subject ${key} not null,
      "userId" ${key} not null references users (id) on delete cascade,
      "isVerified" integer not null,
      primary key (service, subject)
    );
    create index identities_by_user on identities ("userId")
  `;
}
