import { type ReactNode, useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { createPath, useNavigate, useNavigation, useRevalidator } from 'react-router';
import { t } from '#contract/messages.ts';
import { openApi } from '#web/api/api.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';
import { currentStall, watchStall } from './stalled-load.ts';

/** Says that a page or a filter did not load, and tries again on a press or when the network is back. */
export function StalledLoadNotice(): ReactNode {
  const stall = useSyncExternalStore(watchStall, currentStall, () => undefined);
  const wanted = useNavigation().location;
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const loadAnew = useSubmit(async (path: string) => {
    await openApi('GET /health');
    location.assign(path);
  });

  function retry(): void {
    if (!stall) return;
    if (!wanted) return void revalidate();
    const path = createPath(wanted);
    if (stall === 'script') return void loadAnew.submit(path);
    void navigate(path, {
      state: wanted.state as unknown,
      // After Back, the address has already changed.
      replace: path === createPath(location),
      preventScrollReset: wanted.pathname === location.pathname,
    });
  }
  const retryUnasked = useEffectEvent(retry);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('online', () => retryUnasked(), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  // A script is also missing after an upgrade, when the server is well and a whole page load mends it.
  useEffect(() => {
    if (stall === 'script' && wanted) retryUnasked();
  }, [stall, wanted]);

  if (stall !== 'data' && !loadAnew.failure) return null;
  return (
    <Notice
      kind="error"
      title={t('The page could not be loaded')}
      className="fixed inset-x-4 bottom-4 z-40 mx-auto max-w-xl"
      action={
        <Button variant="secondary" size="small" onClick={retry}>
          {t('Try again')}
        </Button>
      }
    >
      {t('The server could not be reached. Check your connection and try again.')}
    </Notice>
  );
}
