export function pictureStores(): string {
  return `
    alter table pictures add column store text not null default 'disk';
    alter table pictures add column "unusedSince" text`;
}
