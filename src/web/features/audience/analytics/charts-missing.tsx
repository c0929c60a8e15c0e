import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { Notice } from '#web/ui/notice.tsx';

export function ChartsMissing(): ReactNode {
  return (
    <Notice kind="error" className="col-span-full self-start">
      {t('The charts could not be loaded. Their figures are below; reload the page to try again.')}
    </Notice>
  );
}
