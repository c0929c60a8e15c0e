import { useRouteLoaderData } from 'react-router';
import type { Site } from '#contract/calls/site.ts';
import type { Audience } from '#contract/choices.ts';
import { t } from '#contract/messages.ts';

/** What the root route loads for every page. It holds nothing personal. */
export interface PageFacts {
  site: Site;
  audience: Audience;
  /** When the page was rendered. Dates derive from it, so that the server and the browser agree. */
  now: string;
}

/** Undefined only on the error page of a site whose settings could not be read. */
export function usePageFactsIfLoaded(): PageFacts | undefined {
  return useRouteLoaderData<PageFacts>('root');
}

export function usePageFacts(): PageFacts {
  const facts = usePageFactsIfLoaded();
  if (!facts) throw new Error(t('The root route has not loaded.'));
  return facts;
}

export function useSite(): Site {
  return usePageFacts().site;
}
