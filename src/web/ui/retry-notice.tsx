import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { Button } from './button.tsx';
import { failureMessage } from './failure-message.ts';
import { Notice } from './notice.tsx';

interface RetryNoticeProps {
  title: string;
  query: { error: Error | null; refetch: () => Promise<unknown> };
}

/** Why a query failed, with a button that runs it again. Nothing while it has not failed. */
export function RetryNotice({ title, query }: RetryNoticeProps): ReactNode {
  if (!query.error) return null;
  const retry = (
    <Button variant="secondary" size="small" onClick={() => void query.refetch()}>
      {t('Try again')}
    </Button>
  );
  return (
    <Notice kind="error" title={title} action={retry}>
      {failureMessage(query.error)}
    </Notice>
  );
}
