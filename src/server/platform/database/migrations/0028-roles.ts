export function userRoles(): string {
  return `
    alter table users add column role text not null default 'reader';
    update users set role = 'admin' where "isAdmin" = 1;
    drop index users_admins;
    alter table users drop column "isAdmin";
    create index users_by_role on users (role, id)`;
}
