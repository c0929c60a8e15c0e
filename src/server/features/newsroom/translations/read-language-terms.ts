import { isCleared } from '#contract/article-status.ts';
import type { ArticleEdit } from '#contract/calls/writing.ts';
import { type AccessLevel, accessLevels } from '#contract/choices.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { accessOf } from '#server/features/newsroom/articles/access.ts';
import { mayWorkOn } from '#server/features/newsroom/articles/article-answers.ts';
import { type CardRow, cardRows } from '#server/features/newsroom/articles/article-rows.ts';
import { readsDifferently } from '#server/features/newsroom/articles/date-change.ts';
import { isTranslation } from '#server/features/newsroom/articles/story-language.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';

export interface Link {
  storyId: string;
  /** It was made from a text that has changed since: from this version, where the translator may see that. */
  earlier?: { version: number | null };
}

/** What is undefined stays as it is. */
export interface LanguageTerms {
  language?: string;
  /** Null parts a translation from its story. */
  link?: Link | null;
  access?: AccessLevel;
}

type Form = Pick<ArticleEdit, 'language' | 'translationOf' | 'translatedFrom'>;

/** `access` is what the account has chosen, if it may publish the article. The answer's takes its place. */
export async function readLanguageTerms(
  db: Database,
  form: Form,
  present: CardRow | undefined,
  account: Account,
  access?: AccessLevel,
): Promise<LanguageTerms> {
  // Once the desk has passed it, a change would bypass review.
  const wasPassed = present && (present.wasLive === 1 || isCleared(present));
  if (wasPassed && !can(account, 'articles.publish', { ownerId: present.authorId })) return {};
  const language = form.language || undefined;
  if (form.translationOf === null) {
    // On its own, it could be opened by whoever may publish it.
    if (present?.storyId && isTranslation(present) && accessOf(present) !== 'public')
      await checkMaySetAccess(db, present.storyId, account);
    return { language, link: null, access };
  }

  if (form.translationOf && form.translationOf !== present?.translationOf) {
    const named = await rowOf(db, form.translationOf);
    if (!named || named.status === 'binned' || !(named.status === 'approved' || mayWorkOn(named, account)))
      throw invalidField('translationOf', t('The original was not found. It may have been unpublished.'));
    // A translation of a translation joins the same story.
    const storyId = named.storyId ?? named.id;
    const link = { storyId, earlier: await earlierText(db, named, Number(form.translatedFrom), account) };
    const wanted = access ?? (present ? accessOf(present) : 'public');
    if (strictnessOf(wanted) <= strictnessOf(accessOf(named))) return { language, link, access: undefined };
    await checkMaySetAccess(db, storyId, account);
    return { language, link, access: wanted };
  }

  if (!access || !present?.storyId || !isTranslation(present)) return { language, access };
  if (access === accessOf(present)) return { language, access: undefined };
  await checkMaySetAccess(db, present.storyId, account);
  return { language, access };
}

function rowOf(db: Database, id: string): Promise<CardRow | undefined> {
  return cardRows(db, 'shownVersion').where('articles.id', '=', id).executeTakeFirst();
}

function strictnessOf(access: AccessLevel): number {
  return accessLevels.indexOf(access);
}

async function checkMaySetAccess(db: Database, storyId: string, account: Account): Promise<void> {
  if (can(account, 'articles.publish', { ownerId: (await rowOf(db, storyId))?.authorId ?? null })) return;
  throw invalidField(
    'access',
    t('A translation has the access of its original, which only its writer or an editor can change.'),
  );
}

async function earlierText(
  db: Database,
  original: CardRow,
  version: number,
  account: Account,
): Promise<Link['earlier']> {
  const { id, shownVersion } = original;
  if (isTranslation(original) || !Number.isInteger(version) || version < 1 || version >= shownVersion)
    return undefined;
  const versions = db.selectFrom('revisions').selectAll().where('articleId', '=', id);
  const [then, now] = await versions
    .where('version', 'in', [version, shownVersion])
    .orderBy('version')
    .execute();
  if (!then || !now || !readsDifferently(then, now)) return undefined;
  // The number is the client's word, and may name a version that was never public.
  return { version: mayWorkOn(original, account) ? version : null };
}
