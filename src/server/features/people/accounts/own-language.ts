import { currentLanguage } from '#contract/language.ts';
import { offeredLanguages } from '#contract/language-tags.ts';
import { t } from '#contract/messages.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import { currentOffer } from '#server/platform/languages/offer.ts';

export async function chooseLanguage(db: Database, userId: string, language: string | null): Promise<void> {
  if (language !== null && !offeredLanguages(await readSettings(db)).includes(language))
    throw invalidField('language', t('The paper does not appear in this language.'));
  await db.updateTable('users').set({ language }).where('id', '=', userId).execute();
}

/** The language that somebody came in, unless it is the site's. After a provider's page, only `from` tells. */
export function languageCameIn(from = '/'): string | null {
  const offer = currentOffer();
  const tags = [currentLanguage().tag, offer?.split(from).tag];
  return offer?.site.otherLanguages.find((tag) => tags.includes(tag)) ?? null;
}

/** Whoever has chosen none gets their receipts in the language that they pay in. */
export async function adoptLanguage(db: Database, userId: string): Promise<void> {
  const language = languageCameIn();
  if (!language) return;
  await db
    .updateTable('users')
    .set({ language })
    .where('id', '=', userId)
    .where('language', 'is', null)
    .execute();
}
