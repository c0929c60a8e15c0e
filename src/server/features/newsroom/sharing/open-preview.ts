import { articlePath, publisherPath } from '#contract/addresses.ts';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import type { Preview } from '#contract/calls/sharing.ts';
import { canonicalTag } from '#contract/language-tags.ts';
import { t } from '#contract/messages.ts';
import { focusIn } from '#contract/picture-shape.ts';
import { withKeyOnFiles } from '#server/features/base/files/file-keys.ts';
import { plainTextOf, sanitise } from '#server/features/base/markup/html.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { creditOf, previewOf } from '#server/features/newsroom/articles/article-answers.ts';
import { wholeRows } from '#server/features/newsroom/articles/article-rows.ts';
import { bylineOf } from '#server/features/newsroom/articles/bylines-of.ts';
import { withLinked } from '#server/features/newsroom/articles/look-up-linked.ts';
import { shownBylines } from '#server/features/newsroom/articles/named-people.ts';
import { readingMinutesOf } from '#server/features/newsroom/articles/revision.ts';
import { presentText } from '#server/features/newsroom/drafts/present-text.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { fold } from '#server/platform/fold.ts';
import { notFound, type Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { idSignedIn } from '#server/platform/signing.ts';
import { workingLink } from './preview-links.ts';

/** A link that never was, one that lapsed and one that was withdrawn all get the same answer. */
export async function openPreview(
  { db, secret, settings }: Platform,
  token: string,
  now: Date,
): Promise<Preview> {
  const id = idSignedIn(secret, 'preview', token);
  const link = id && (await workingLink(db, 'id', id, now));
  if (!link) throw deadLink();
  const { draftId, articleId, expiresAt } = link;
  const shown = async (article: ArticleDetails): Promise<ArticleDetails> =>
    withKeyOnFiles(await withLinked(db, article), 'preview', token, settings.publicUrl);
  if (draftId) return { expiresAt, article: await shown(await draftAsArticle(db, draftId)), livePath: null };
  const row = await wholeRows(db, 'version')
    .where('articles.id', '=', articleId)
    .executeTakeFirstOrThrow(deadLink);
  return row.status === 'approved'
    ? { expiresAt, article: null, livePath: articlePath(row) }
    : { expiresAt, article: await shown(previewOf(row)), livePath: null };
}

async function draftAsArticle(db: Database, id: string): Promise<ArticleDetails> {
  const draft = await db
    .selectFrom('drafts')
    .innerJoin('users', 'users.id', 'authorId')
    .select(['json', 'savedAt', 'users.id', 'users.slug', 'users.name', 'users.image'])
    .where('drafts.id', '=', id)
    .executeTakeFirstOrThrow(deadLink);
  const text = await presentText(db, draft);
  const named = await shownBylines(db, text.bylines);
  const publisher = await db
    .selectFrom('publishers')
    .select(['id', 'slug'])
    .where('foldedName', '=', fold(text.publisherName))
    .executeTakeFirst();
  const cover = await db
    .selectFrom('pictures')
    .select('focus')
    .where('address', '=', text.articleImage)
    .executeTakeFirst();
  const articleBody = sanitise(text.articleBody);
  const articleDescription = plainTextOf(articleBody);
  return {
    ...text,
    _id: id,
    path: '/',
    articleTitle: text.articleTitle || t('Untitled'),
    articleBody,
    articleDescription,
    articleImage: text.articleImage || null,
    imageFocus: focusIn(cover?.focus ?? null),
    publisherId: publisher?.id ?? '',
    publisherName: text.publisherName || t('No publisher yet'),
    publisherPath: publisher ? publisherPath(publisher) : '/',
    postedDate: draft.savedAt,
    modifiedDate: draft.savedAt,
    updatedAt: null,
    coverageEndedAt: null,
    language: canonicalTag(text.language) ?? (await readSettings(db)).language,
    translationOf: null,
    isOutOfDate: false,
    status: 'pending',
    authorId: draft.id,
    ...creditOf(named.length > 0 ? named : [bylineOf({ ...draft, isGuest: 0 })], text.publisherName),
    access: text.access || 'public',
    isPremium: text.access === 'premium',
    views: 0,
    readingMinutes: readingMinutesOf(articleDescription),
    locked: false,
    corrections: [],
  };
}

function deadLink(): Problem {
  return notFound('previewLink');
}
