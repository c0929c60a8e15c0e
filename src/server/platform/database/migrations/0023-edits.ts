import type { Dialect } from '../open-database.ts';

/** The audit trail has every name that an editor gave, so drafts stranded by an earlier renaming are freed too. */
export function edits(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    alter table notifications add column "isEdit" integer not null default 0;

    create table "formerPublisherNames" (
      name ${key} not null primary key,
      "publisherId" ${key} not null references publishers (id) on delete cascade
    );
    insert into "formerPublisherNames" (name, "publisherId")
    select detail, max(publishers.id) from audit join publishers on publishers.id = "subjectId"
    where action in ('publisher.added', 'publisher.edited') and detail <> publishers.name
    group by detail`;
}
