import type { Dialect } from '../open-database.ts';

export function notifications(dialect: Dialect): string {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  return `
    alter table users add column "wantsMail" integer not null default 1;

    create table notifications (
      id ${key} not null,
      "userId" ${key} not null references users (id) on delete cascade,
      "articleId" ${key} not null references articles (id) on delete cascade,
      kind ${key} not null,
      "isForDesk" integer not null,
      "actorId" ${key} references users (id) on delete set null,
      title text not null,
      text text not null,
      at ${key} not null,
      "readAt" ${key},
      primary key ("userId", "articleId", kind)
    );
    create index notifications_by_date on notifications ("userId", at, id);
    create index notifications_by_article on notifications ("articleId")`;
}
