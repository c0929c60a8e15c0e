import { sql } from 'kysely';

/** Of a row of `articles`: its own language, or else the site's. */
export const storyLanguage = sql<string>`coalesce(
  articles.language, (select replace(json, '"', '') from "siteSettings" where name = 'language'), 'en'
)`;

/** Of a row of `articles`: the id of its original, if it is a translation and that still exists. */
export const originalId = sql<string | null>`(
  select original.id from articles as original where original.id = nullif(articles."storyId", articles.id)
)`;

export function isTranslation({ id, storyId }: { id: string; storyId: string | null }): boolean {
  return storyId !== null && storyId !== id;
}
