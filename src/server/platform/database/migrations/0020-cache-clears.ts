export function cacheClears(): string {
  return `
    create table "cacheClears" (
      number bigint not null primary key,
      origin text not null,
      topics text not null
    )`;
}
