/** Without the indexes, deleting one account would read every article's text. */
export function closedAccounts(): string {
  return `
    alter table audit add column "actorHasLeft" integer not null default 0;
    create index audit_by_actor on audit ("actorId");
    create index revisions_by_editor on revisions ("editorId")`;
}
