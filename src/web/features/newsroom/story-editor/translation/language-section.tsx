import type { ReactNode } from 'react';
import type { Manuscript } from '#contract/calls/articles.ts';
import type { Sibling } from '#contract/calls/translations.ts';
import { offeredLanguages } from '#contract/language-tags.ts';
import { t } from '#contract/messages.ts';
import { languageName } from '#contract/story-languages.ts';
import { api } from '#web/api/api.ts';
import { LanguageField } from '#web/features/newsroom/writing/language-field.tsx';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { Badge } from '#web/ui/badge.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Link } from '#web/ui/link.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { PanelSection } from '../panel-section.tsx';
import { useStory } from '../use-story.ts';
import { LinkToOriginal } from './link-to-original.tsx';
import { useOriginalId, useStoryLanguage, useTranslations } from './use-translation.ts';

export function LanguageSection(): ReactNode {
  const { form, article } = useStory();
  const site = useSite();
  const [language, originalId] = [useStoryLanguage(), useOriginalId()];
  const isUsual = [language, article?.language ?? language].every((tag) => tag === site.language);
  if (site.otherLanguages.length === 0 && isUsual && !originalId) return null;
  return (
    <PanelSection>
      <LanguageField form={form} present={article?.language} />
      {article && <Versions article={article} />}
    </PanelSection>
  );
}

function Versions({ article }: { article: Manuscript }): ReactNode {
  const { reread } = useStory();
  const site = useSite();
  const query = useTranslations();
  if (!query.data) return <RetryNotice title={t('The translations could not be loaded.')} query={query} />;
  const { siblings } = query.data;
  const taken = [article, ...siblings.filter(({ status }) => status !== 'decline')].map(
    ({ language }) => language,
  );
  const originalId = article.translationOf ?? article._id;

  async function unlink(): Promise<void> {
    await api('PUT /articles/:id/original', { params: { id: article._id }, body: { translationOf: null } });
    await reread();
  }

  return (
    <>
      {siblings.length > 0 && (
        <ul aria-label={t('This story in other languages')} className="space-y-3">
          {siblings.map((sibling) => (
            <Version key={sibling._id} sibling={sibling} />
          ))}
        </ul>
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {offeredLanguages(site)
          .filter((language) => !taken.includes(language))
          .map((language) => (
            <ButtonLink
              key={language}
              to={writeAddress({ translation: { originalId, language } })}
              variant="secondary"
              size="small"
            >
              {t('Translate into {language}', { language: languageName(language) })}
            </ButtonLink>
          ))}
        {article.translationOf && (
          <ActionButton action={unlink}>{t('Unlink from the original')}</ActionButton>
        )}
      </div>
      {!article.translationOf && siblings.length === 0 && <LinkToOriginal articleId={article._id} />}
    </>
  );
}

function Version({ sibling }: { sibling: Sibling }): ReactNode {
  const { _id, language, path, articleTitle, status, isOriginal, isOutOfDate, mayEdit } = sibling;
  return (
    <li className="text-sm">
      <p className="small-print flex flex-wrap items-center gap-1.5">
        {languageName(language)}
        {isOriginal && <Badge>{t('Original')}</Badge>}
        {status !== 'approved' && <Badge>{t('Not live')}</Badge>}
        {isOutOfDate && <Badge tone="pending">{t('Out of date')}</Badge>}
      </p>
      <Link to={mayEdit ? writeAddress({ articleId: _id }) : path} className="link inline-block py-1">
        <bdi lang={language}>{articleTitle}</bdi>
      </Link>
    </li>
  );
}
