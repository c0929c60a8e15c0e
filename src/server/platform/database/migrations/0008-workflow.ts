import type { Dialect } from '../open-database.ts';

export function workflow(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const remark = `
    id ${key} not null primary key,
    "articleId" ${key} not null references articles (id) on delete cascade,
    at ${key} not null,
    text text not null`;

  return `
    alter table articles add column "publishAt" ${key};
    alter table articles add column "wasLive" integer not null default 0;
    alter table articles add column "binnedAt" ${key};
    alter table articles add column "binnedBy" ${key};
    alter table articles add column "restoresTo" ${key};
    update articles set "wasLive" = 1 where status = 'approved';
    create index articles_by_state on articles (status, "submittedAt", id);
    create index articles_waiting on articles ("submittedAt", id)
      where status = 'pending' or ("revisionStatus" = 'pending' and status in ('approved', 'scheduled'));
    create index revisions_by_filing on revisions ("articleId", version, "publisherId", tags);
    create index audit_by_subject on audit ("subjectId");

    create table notes (
      ${remark},
      "authorId" ${key} references users (id) on delete set null,
      "isFromDesk" integer not null
    );
    create index notes_by_article on notes ("articleId", at, id);

    create table corrections (${remark});
    create index corrections_by_article on corrections ("articleId", at, id)`;
}
