import { offeredLanguages, type SiteLanguages } from '#contract/language-tags.ts';
import { t } from '#contract/messages.ts';
import { invalidField } from '#server/platform/http/problem.ts';

export function requireOffered(site: SiteLanguages, tag: string): void {
  if (!offeredLanguages(site).includes(tag))
    throw invalidField('language', t('The paper does not offer this language.'));
}
