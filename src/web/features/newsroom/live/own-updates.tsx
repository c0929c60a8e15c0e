import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { prefixed } from '#contract/language-prefix.ts';
import { livePartPath } from '#contract/live.ts';
import { t } from '#contract/messages.ts';
import { partsShown } from '#web/ui/page-parts.ts';
import { RetryNotice } from '#web/ui/retry-notice.tsx';

/** The updates of a story that the shared page locks, for its author or a free read. */
export function OwnUpdates({ articleId }: { articleId: string }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const updates = useQuery({
    queryKey: ['ownUpdates', articleId],
    queryFn: () => fetchUpdates(articleId),
    staleTime: Infinity,
  });

  // Not React's to keep: the script that follows the coverage changes it.
  useEffect(() => {
    if (!place.current || !updates.data) return;
    place.current.innerHTML = updates.data;
    dispatchEvent(new Event(partsShown));
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [updates.data]);

  return (
    <>
      <RetryNotice title={t('The updates could not be loaded.')} query={updates} />
      <div ref={place} />
    </>
  );
}

async function fetchUpdates(articleId: string): Promise<string> {
  const update = new URLSearchParams(location.search).get('update');
  const response = await fetch(prefixed(livePartPath('liveUpdates', articleId, { update, own: '1' }))).catch(
    () => undefined,
  );
  if (!response?.ok)
    throw new Error(t('The server could not be reached. Check your connection and try again.'));
  return response.text();
}
