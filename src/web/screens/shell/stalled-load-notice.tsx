import { type ReactNode, useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { createPath, useNavigate, useNavigation, useRevalidator } from 'react-router';
import { prefixed, unprefixed } from '#contract/language-prefix.ts';
import { openApi } from '#web/api/api.ts';
import { UnreachableNotice } from '#web/ui/unreachable-notice.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';
import { currentStall, watchStall } from './stalled-load.ts';

/** For a working page, or its data, that did not load. */
export function StalledLoadNotice(): ReactNode {
  const stall = useSyncExternalStore(watchStall, currentStall, () => undefined);
  const wanted = useNavigation().location;
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const loadAnew = useSubmit(async (path: string) => {
    await openApi('GET /health');
    location.assign(prefixed(path));
  });

  function retry(): void {
    if (!stall) return;
    if (!wanted) return void revalidate();
    const path = createPath(wanted);
    if (stall === 'script') return void loadAnew.submit(path);
    void navigate(unprefixed(path), {
      state: wanted.state as unknown,
      // After Back, the address has already changed.
      replace: path === createPath(location),
      preventScrollReset: wanted.pathname === location.pathname,
    });
  }
  const retryUnasked = useEffectEvent(retry);

  // A script is also missing after an upgrade, when the server is well and a whole page load mends it.
  useEffect(() => {
    if (stall === 'script' && wanted) retryUnasked();
  }, [stall, wanted]);

  if (stall !== 'data' && !loadAnew.failure) return null;
  return <UnreachableNotice onRetry={retry} />;
}
