/** One row at most, which is what keeps two processes from importing at once. */
export function importUpload(): string {
  return `
    create table "importUpload" (
      slot integer not null primary key check (slot = 1),
      id text not null,
      "fileName" text not null,
      size bigint not null,
      received bigint not null default 0,
      "hasFile" integer not null default 1,
      state text not null,
      "touchedAt" text not null,
      "runId" text,
      "isDryRun" integer not null default 0,
      "dateOrder" text not null default '',
      "oldSite" text not null default '',
      stage text not null default '',
      done integer not null default 0,
      report text,
      failure text
    )`;
}
