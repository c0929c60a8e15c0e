import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { lookPreviewPath } from '#contract/look.ts';
import { t } from '#contract/messages.ts';
import { Choices } from '#web/shared/forms/choices.tsx';
import { PreviewFrame } from '#web/shared/preview/preview-frame.tsx';
import { usePreviewSwitches } from '#web/shared/preview/preview-switches.tsx';
import { usePreviewPage } from '#web/shared/preview/use-preview-page.ts';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { type SectionProps } from './look-parts.tsx';
import { type LookValues, shownLookOf } from './look-values.ts';

/** The real pages in the look that the form holds. On a wide screen it stays in view while the form scrolls. */
export function LookPreview({ form, article }: SectionProps & { article: string | undefined }): ReactNode {
  const values = useWatch({ control: form.control }) as LookValues;
  const [page, setPage] = useState<'front' | 'story'>('front');
  const { width, isDark, switches } = usePreviewSwitches();
  const query = {
    look: JSON.stringify(shownLookOf(values)),
    article: page === 'story' ? (article ?? '') : '',
  };
  const preview = usePreviewPage(`${lookPreviewPath}?${new URLSearchParams(query)}`);

  return (
    <section
      aria-label={t('Preview')}
      className="needs-script flex flex-col gap-3 lg:sticky lg:top-4 lg:order-last lg:h-[calc(100svh-5rem)]"
    >
      <div className="flex flex-wrap gap-x-5 gap-y-2">
        {article && (
          <Choices label={t('Page')} hideLabel options={['front', 'story']} value={page} onChoose={setPage}>
            {(option) => (option === 'front' ? t('Front page') : t('Article'))}
          </Choices>
        )}
        {switches}
      </div>
      <RetryNotice title={t('The preview does not show your latest changes')} query={preview} />
      <PreviewFrame
        title={t('The paper in this look')}
        className="h-96"
        html={preview.html}
        width={width}
        isDark={isDark}
        css={values.ownCss}
      />
    </section>
  );
}
