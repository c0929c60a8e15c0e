import type { SelectQueryBuilder } from 'kysely';
import { tagPath } from '#contract/addresses.ts';
import { localName } from '#contract/local-name.ts';
import { findTag } from '#contract/tags.ts';
import { idBehind } from '#server/features/base/addresses/slugs.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import {
  liveArticles,
  liveArticlesNaming,
  newestFirst,
} from '#server/features/newsroom/articles/read-articles.ts';
import { publicGuest } from '#server/features/newsroom/guests/guests.ts';
import { readPublisher } from '#server/features/newsroom/publishers/publishers.ts';
import { publicProfile } from '#server/features/people/accounts/users.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { FeedContext } from './feed-context.ts';

export interface FeedSubject {
  /** Stays the same when the name and the path change. */
  key: string;
  name?: string;
  /** The page that lists the same articles. */
  path: string;
  newestFirst: SelectQueryBuilder<Tables, never, { id: string }>;
  /** Where its ids come from, if not from `articles`. */
  idColumn?: string;
}

export function wholePaper({ db }: FeedContext): FeedSubject {
  return { key: 'paper', path: '/', newestFirst: newestFirst(liveArticles(db)) };
}

export async function publisherSubject({ db, shows }: FeedContext, slug: string): Promise<FeedSubject> {
  shows('publishers');
  const { _id, name, path } = await readPublisher(db, await idBehind(db, 'publishers', slug));
  const theirs = liveArticles(db).where('publisherId', '=', _id);
  // verbatim: the feed's id is made from it
  return { key: `publisher ${_id}`, name: localName(name), path, newestFirst: newestFirst(theirs) };
}

export async function authorSubject({ db, now, shows }: FeedContext, slug: string): Promise<FeedSubject> {
  const { _id, name, path } = await publicProfile(db, await idBehind(db, 'users', slug), now);
  shows(`person:${_id}`, 'ratings');
  const theirs = liveArticlesNaming(db, _id);
  // verbatim: the feed's id is made from it
  return { key: `author ${_id}`, name, path, newestFirst: newestFirst(theirs) };
}

export async function guestSubject({ db, shows }: FeedContext, slug: string): Promise<FeedSubject> {
  const { _id, name, path } = await publicGuest(db, await idBehind(db, 'guests', slug));
  shows(`person:${_id}`);
  // verbatim: the feed's id is made from it
  return { key: `guest ${_id}`, name, path, newestFirst: newestFirst(liveArticlesNaming(db, _id)) };
}

export async function tagSubject({ db }: FeedContext, value: string): Promise<FeedSubject> {
  const tag = findTag(await readSettings(db), value);
  if (!tag) throw notFound('tag');
  const tagged = db
    .selectFrom('articleTags')
    .select('articleId as id')
    .where('tag', '=', value)
    .orderBy('postedAt', 'desc')
    .orderBy('articleId', 'desc');
  // verbatim: the feed's id is made from it
  return {
    key: `tag ${value}`,
    name: localName(tag.label),
    path: tagPath(value),
    newestFirst: tagged,
    idColumn: 'articleTags.articleId',
  };
}
