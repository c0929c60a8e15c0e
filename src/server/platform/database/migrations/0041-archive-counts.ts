import type { Dialect } from '../open-database.ts';

const keys = [
  '"personId"',
  'tag',
  'month',
  'status',
  '"revisionStatus"',
  '"isPremium"',
  '"needsAccount"',
  '"publisherId"',
];
const key = keys.join(', ');

/** Triggers keep the number of the archive's entries in each month. An entry is never updated, only replaced. */
export function archiveCounts(dialect: Dialect): string[] {
  const isPostgres = dialect === 'postgres';
  const type = (name: string): string =>
    /isPremium|needsAccount/.test(name) ? 'integer' : isPostgres ? 'text collate "C"' : 'text';
  return [
    `create table "archiveCounts" (
      ${keys.map((name) => `${name} ${type(name)} not null`).join(', ')}, total integer not null
      ${isPostgres ? ')' : `, primary key (${key})) without rowid`}`,
    countEntries(),
    ...(isPostgres
      ? [
          `create index archive_counted on "archiveCounts" (${key}) include (total)`,
          ...onPostgres('insert'),
          ...onPostgres('delete'),
        ]
      : onSqlite()),
  ];
}

export function countEntries(): string {
  return `insert into "archiveCounts" ${counted('"archiveEntries"', 1)}`;
}

function valuesOf(row: string): string[] {
  return keys.map((name) => {
    if (name === 'month') return `substr(${row}.at, 1, 7)`;
    return name === '"revisionStatus"' ? `coalesce(${row}.${name}, '')` : `${row}.${name}`;
  });
}

function counted(entries: string, amount: number): string {
  const values = valuesOf('e');
  return `select ${values.map((value, place) => `${value} as ${keys[place]}`).join(', ')}, ${amount} * count(*) as total
    from ${entries} as e group by ${values.join(', ')}`;
}

function onSqlite(): string[] {
  const isOld = `(${key}) = (${valuesOf('old').join(', ')})`;
  return [
    `create trigger count_entry_insert after insert on "archiveEntries" begin
      insert into "archiveCounts" values (${valuesOf('new').join(', ')}, 1)
      on conflict (${key}) do update set total = total + 1;
    end`,
    `create trigger count_entry_delete after delete on "archiveEntries" begin
      update "archiveCounts" set total = total - 1 where ${isOld};
      delete from "archiveCounts" where ${isOld} and total = 0;
    end`,
  ];
}

/** A count may be spread over rows. A writer merges those that nobody holds, so it never waits for another. */
function onPostgres(event: 'insert' | 'delete'): string[] {
  const isSame = keys.map((name) => `held.${name} = change.${name}`).join(' and ');
  return [
    `create function count_entry_${event}() returns trigger language plpgsql set enable_seqscan = off set jit = off
     as $$ begin
      with change as (${counted('batch', event === 'insert' ? 1 : -1)}), merged as (
        delete from "archiveCounts" where ctid = any (array(
          select free.place from change, lateral (
            select ctid as place from "archiveCounts" as held where ${isSame} for update skip locked
          ) as free
        )) returning *
      )
      insert into "archiveCounts" select ${key}, sum(total)
      from (select * from change union all select * from merged) as parts group by ${key} having sum(total) <> 0;
      return null;
    end $$`,
    `create trigger count_entry_${event} after ${event} on "archiveEntries"
     referencing ${event === 'insert' ? 'new' : 'old'} table as batch for each statement
     execute function count_entry_${event}()`,
  ];
}
