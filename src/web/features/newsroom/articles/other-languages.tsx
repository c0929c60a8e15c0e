import type { ReactNode } from 'react';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import { ownNameOf } from '#contract/language-tags.ts';
import { t } from '#contract/messages.ts';
import { rich } from '#web/ui/rich.tsx';
import { textWidth } from './article-text.tsx';

interface PartProps {
  article: ArticleDetails;
}

/** Each language goes by its own name, for whoever cannot read this page. */
export function OtherLanguages({ article: { translations = [] } }: PartProps): ReactNode {
  if (translations.length === 0) return null;
  return (
    <nav
      aria-label={t('This story in other languages')}
      className="small-print mt-2 -mb-2 flex flex-wrap items-center gap-x-3 print:hidden"
    >
      {t('Also in')}
      {translations.map(({ _id, language, path }) => (
        <a
          key={_id}
          href={path}
          lang={language}
          hrefLang={language}
          className="link inline-flex min-h-11 items-center text-sm"
        >
          {ownNameOf(language)}
        </a>
      ))}
    </nav>
  );
}

export function OutOfDateNote({ article }: PartProps): ReactNode {
  const original = article.translations?.find(({ _id }) => _id === article.translationOf);
  if (!article.isOutOfDate || !original) return null;
  return (
    <p role="note" className={`${textWidth} bg-wash px-4 py-3 font-sans text-sm`}>
      {rich(
        'The <link>original story</link> has been updated or corrected since this translation was made.',
        {
          link: (words) => (
            <a href={original.path} hrefLang={original.language} className="link">
              {words}
            </a>
          ),
        },
      )}
    </p>
  );
}
