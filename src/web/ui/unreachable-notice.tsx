import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { t } from '#contract/messages.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

/** Says that a page or a filter did not load, and tries again on a press or when the network is back. */
export function UnreachableNotice({ onRetry }: { onRetry: () => void }): ReactNode {
  const retryUnasked = useEffectEvent(onRetry);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('online', () => retryUnasked(), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <Notice
      kind="error"
      title={t('The page could not be loaded')}
      className="fixed inset-x-4 bottom-4 z-40 mx-auto max-w-xl"
      action={
        <Button variant="secondary" size="small" onClick={onRetry}>
          {t('Try again')}
        </Button>
      }
    >
      {t('The server could not be reached. Check your connection and try again.')}
    </Notice>
  );
}
