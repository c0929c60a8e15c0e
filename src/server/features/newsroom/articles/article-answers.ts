import { articlePath, publisherPath } from '#contract/addresses.ts';
import { byField, cardFields, pageFields } from '#contract/article-fields.ts';
import type { Byline } from '#contract/byline-fields.ts';
import { nameList } from '#contract/bylines.ts';
import type {
  ArticleCard,
  ArticleDetails,
  Correction,
  DeskCard,
  ListedCorrection,
  Manuscript,
} from '#contract/calls/articles.ts';
import { countCharacters, cutToLength } from '#contract/graphemes.ts';
import { longestTeaser } from '#contract/limits.ts';
import { can } from '#contract/permissions.ts';
import { focusIn } from '#contract/picture-shape.ts';
import { beforeCut, hasCut } from '#server/features/base/markup/cut.ts';
import { plainTextOf } from '#server/features/base/markup/html.ts';
import { notFound } from '#server/platform/http/problem.ts';
import { type Account, readsPremium, type Viewer } from '#server/platform/http/viewer.ts';
import { accessOf } from './access.ts';
import type { CardRow, WholeRow } from './article-rows.ts';
import { bylinesOf, namedIds } from './bylines-of.ts';
import { modifiedDateOf } from './date-change.ts';
import { tagsOf } from './tags-of.ts';

/** The only way by which an article's text is answered: whole for those who may read it, and only its start for everyone else. */
export function articleFor(row: WholeRow, viewer: Viewer, corrections: Correction[] = []): ArticleDetails {
  const locked = !mayReadWhole(row, viewer);
  return {
    ...cardOf(row),
    ...byField(pageFields, (name) => row[name]),
    modifiedDate: modifiedDateOf(row),
    updatedAt: row.revisedAt && row.revisedAt >= row.postedAt ? row.revisedAt : null,
    locked,
    corrections: locked ? [] : corrections,
    ...(locked ? startOf(row) : wholeOf(row)),
  };
}

/** For whoever holds its preview link, who is not told what the desk has decided. */
export function previewOf(row: WholeRow): ArticleDetails {
  return { ...articleFor(row, { audience: 'visitor' }), ...wholeOf(row), locked: false, status: 'pending' };
}

type Words = Pick<ArticleDetails, 'articleDescription' | 'articleBody' | 'teaser'>;

function wholeOf(row: WholeRow): Words {
  return {
    articleDescription: row.text,
    articleBody: row.html,
    ...(hasCut(row.html) && { teaser: teaserOf(row) }),
  };
}

function startOf(row: WholeRow): Words {
  const articleBody = beforeCut(row.html);
  if (articleBody === undefined) return { articleDescription: teaserOf(row), articleBody: null };
  return { articleDescription: plainTextOf(articleBody), articleBody };
}

/** A version that may not be live, for its author and the desk alone. */
export function manuscriptFor(row: WholeRow, account: Account): Manuscript {
  if (!mayWorkOn(row, account)) throw notFound('article');
  const whole = articleFor(row, { audience: 'member', account });
  return {
    ...deskCardOf(row),
    ...whole,
    imageDeleteUrl: row.imageDeleteUrl,
    isSlugChosen: row.isSlugChosen === 1,
    isDateChosen: row.isDateChosen === 1,
    marginCommentCount: row.marginCommentCount ?? 0,
  };
}

/** A correction away from its article, worded only for those who may read that. */
export function correctionFor(row: CardRow, viewer: Viewer, { _id, text, at }: Correction): ListedCorrection {
  return {
    _id,
    text: mayReadWhole(row, viewer) ? text : null,
    at,
    articleId: row.id,
    articleTitle: row.title,
    path: articlePath(row),
    access: accessOf(row),
  };
}

/** A card is the same for everyone, since its row never held more than the text's opening. */
export function cardOf(row: CardRow): ArticleCard {
  return {
    _id: row.id,
    path: articlePath(row),
    articleTitle: row.title,
    ...byField(cardFields, (name) => row[name]),
    articleDescription: teaserOf(row),
    articleImage: row.image,
    imageFocus: focusIn(row.imageFocus),

    publisherId: row.publisherId,
    publisherName: row.publisherName,
    publisherPath: publisherPath({ id: row.publisherId, slug: row.publisherSlug }),
    articleTags: tagsOf(row),
    language: row.language,
    translationOf: row.translationOf,
    isOutOfDate: row.translationOf !== null && row.missedChanges > 0,
    postedDate: row.postedAt,
    status: row.status,
    authorId: row.authorId,
    ...creditOf(bylinesOf(row), row.publisherName),
    access: accessOf(row),
    isPremium: row.isPremium === 1,
    isLiveBlog: row.isLiveBlog === 1,
    coverageEndedAt: row.coverageEndedAt,
    views: row.views,
    readingMinutes: row.readingMinutes,
  };
}

export function creditOf(
  bylines: Byline[],
  publisherName: string,
): Pick<ArticleCard, 'bylines' | 'authorName' | 'authorPath' | 'authorPhoto'> {
  return {
    bylines,
    authorName: nameList().format(bylines.map(({ name }) => name)) || publisherName,
    authorPath: bylines[0]?.path ?? null,
    authorPhoto: bylines[0]?.photo ?? null,
  };
}

export function deskCardOf(row: CardRow): DeskCard {
  const { authorEmail, declineReason, version, revisionStatus, submittedAt, publishAt, binnedAt, binnedBy } =
    row;
  return {
    ...cardOf(row),
    ownerName: row.ownerName,
    authorEmail,
    declineReason,
    version,
    shownVersion: row.shownVersion,
    revisionStatus,
    isFeatured: row.featuredAt !== null,
    wasLive: row.wasLive === 1,
    submittedAt,
    publishAt,
    binnedAt,
    binnedBy,
    noteCount: row.noteCount ?? 0,
  };
}

/** True for its author and the desk. */
export function mayWorkOn({ authorId }: Pick<CardRow, 'authorId'>, account: Account | undefined): boolean {
  return can(account, 'articles.write', { ownerId: authorId });
}

export function mayReadWhole(row: CardRow, { audience, account, openedArticleId }: Viewer): boolean {
  if (mayWorkOn(row, account)) return true;
  if (row.status !== 'approved') return false;
  if (account && namedIds(row).includes(account.id)) return true;
  if (readsPremium({ audience }) || openedArticleId === row.id) return true;
  const access = accessOf(row);
  return access === 'public' || (access === 'registered' && audience === 'member');
}

function teaserOf(row: CardRow): string {
  const { opening, textLength } = row;
  const most = longestTeaser(textLength, accessOf(row) !== 'public');
  if (textLength <= most || countCharacters(opening) < most) return opening;
  // A word that the cut may have split is dropped, unless it is too long to be a word.
  return cutToLength(opening, most).replace(/(?<=\S)\s+\S{0,20}$/u, '');
}
