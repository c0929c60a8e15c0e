/** Korean, Burmese and Persian words are cut in a new way, and titles are folded further. */
export function indexAgain(): string {
  return `
    insert into jobs (id, kind, payload, "runAt", attempts)
      select 'index-again', 'index-archive', '{"after":""}', '1970-01-01T00:00:00.000Z', 0
      where exists (select 1 from articles)`;
}
