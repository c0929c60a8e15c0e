import { useEffect, useState } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { openApi } from '#web/api/api.ts';

const pauseMs = 150;

/** Articles whose titles fit what is typed. If they cannot be had there are none: the search itself reports faults. */
export function useSuggestions(typed: string): ArticleCard[] {
  const [suggestions, setSuggestions] = useState<ArticleCard[]>([]);

  useEffect(() => {
    let isCurrent = true;
    async function suggest(): Promise<void> {
      const found = typed
        ? await openApi('GET /search/suggestions', { query: { q: typed } }).catch(() => [])
        : [];
      if (isCurrent) setSuggestions(found);
    }
    const timer = setTimeout(() => void suggest(), typed ? pauseMs : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [typed]);

  return typed ? suggestions : [];
}
