export function importEncoding(): string {
  return `alter table "importUpload" add column encoding text not null default ''`;
}
