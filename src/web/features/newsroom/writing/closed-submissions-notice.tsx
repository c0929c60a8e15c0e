import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Notice } from '#web/ui/notice.tsx';

export function ClosedSubmissionsNotice({ isExempt }: { isExempt: boolean }): ReactNode {
  if (useSite().takesSubmissions) return null;
  return (
    <Notice kind="pending" title={t('Submissions are closed for now.')} className="mb-6">
      {isExempt
        ? t('As staff you can still add articles.')
        : t('You can still write. Your work is kept as a draft, to send in when they open again.')}
    </Notice>
  );
}
