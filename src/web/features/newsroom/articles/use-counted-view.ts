import { useEffect, useRef, useState } from 'react';
import { useParams } from 'react-router';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import { openApi } from '#web/api/api.ts';
import { randomId } from '#web/api/random-id.ts';

let isReferrerTaken = false;
let visit: string | undefined;

function isReturn(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'reload' || load?.type === 'back_forward';
}

/** Tells this reader from others at the same address, and is stored nowhere. A reload must not pass for a new reader. */
function thisVisit(): string | undefined {
  return isReturn() ? undefined : (visit ??= randomId());
}

/** The referrer outlasts a turn of the page, a reload and Back, but only the first article owes its view to it. */
function takeReferrer(): string | undefined {
  if (isReferrerTaken) return undefined;
  isReferrerTaken = true;
  return isReturn() ? undefined : document.referrer.split('/')[2];
}

/** Counts this opening once and gives the count, which is newer than a cached page's. */
export function useCountedView({ _id, views, status, locked }: ArticleDetails): number {
  const [counted, setCounted] = useState<{ id: string; views: number }>();
  const opened = useRef<string>(undefined);
  // Only a gift link's address has a token. One that no longer opens shows the paywall.
  const { token } = useParams();
  const gift = locked ? undefined : token;

  useEffect(() => {
    // A preview is no view.
    if (opened.current === _id || status !== 'approved') return;
    opened.current = _id;
    openApi('PATCH /approvedArticles/:id/view', {
      params: { id: _id },
      query: { referrer: takeReferrer() },
      body: { gift, visit: thisVisit() },
    }).then(
      (answer) => setCounted({ id: _id, views: answer.views }),
      // The reader asked for nothing and has lost nothing: the page's own count stands.
      () => undefined,
    );
  }, [_id, status, gift]);

  return counted?.id === _id ? counted.views : views;
}
