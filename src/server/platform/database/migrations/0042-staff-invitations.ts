import type { Dialect } from '../open-database.ts';

export function staffInvitations(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    create table "staffInvitations" (
      id ${key} not null primary key,
      "tokenHash" ${key} not null unique,
      role text not null,
      email ${key} unique,
      "inviterId" ${key} not null references users (id) on delete cascade,
      "takenBy" ${key} references users (id) on delete cascade,
      "expiresAt" ${key} not null
    );
    create index staff_invitations_by_inviter on "staffInvitations" ("inviterId");
    create index staff_invitations_by_taker on "staffInvitations" ("takenBy")`;
}
