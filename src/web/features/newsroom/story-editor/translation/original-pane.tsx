import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { languageName } from '#contract/story-languages.ts';
import { ArticleBody, ArticleFigure } from '#web/features/newsroom/articles/article-text.tsx';
import { CorrectionNotes } from '#web/features/newsroom/articles/correction-notes.tsx';
import { languageOf } from '#web/features/newsroom/articles/story-language.ts';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { MissedChanges } from './missed-changes.tsx';
import { useOriginal, useOriginalId } from './use-translation.ts';

/** Beside a translation, or above it on a narrow screen. It scrolls by itself, so any two passages can be level. */
export function OriginalPane(): ReactNode {
  const query = useOriginal();
  const original = query.data;
  if (!useOriginalId()) return null;
  return (
    <details
      open
      className="mb-6 border-y lg:sticky lg:top-[calc(var(--story-bar)+1rem)] lg:mb-0 lg:flex-none lg:border-b-0 lg:border-ink lg:open:w-[44%] lg:open:max-w-[39rem]"
    >
      <summary className="eyebrow cursor-pointer py-3 text-muted">
        {original
          ? t('Original, in {language}', { language: languageName(original.language) })
          : t('Original')}
      </summary>
      <section
        aria-label={t('Original')}
        tabIndex={0}
        className="shows-cut max-h-[45svh] space-y-5 overflow-y-auto pb-6 lg:max-h-[calc(100svh-var(--story-bar)-6rem)] lg:pe-4"
      >
        <MissedChanges />
        <RetryNotice title={t('The original could not be loaded.')} query={query} />
        {original && (
          <>
            <div {...languageOf(original)}>
              <h2 className="headline text-3xl">{original.articleTitle}</h2>
              {original.standfirst && <p className="standfirst mt-2">{original.standfirst}</p>}
            </div>
            <ArticleFigure article={original} />
            <ArticleBody article={original} scope="original" />
            <CorrectionNotes corrections={original.corrections} />
          </>
        )}
      </section>
    </details>
  );
}
