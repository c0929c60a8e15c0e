export function openDoor(): string {
  return 'alter table users add column "isSuspended" integer not null default 0';
}
