/** Old addresses are compared with single slashes. A query may hold two for a reason. */
export function singleSlashes(): string {
  const isDoubled = `path like '%//%' and path not like '%?%//%'`;
  return `
    insert into "oldAddresses" (path, host, kind, "targetId")
    select replace(replace(replace(path, '//', '/'), '//', '/'), '//', '/'), host, kind, "targetId"
    from "oldAddresses" where ${isDoubled}
    on conflict do nothing;

    delete from "oldAddresses" where ${isDoubled}`;
}
