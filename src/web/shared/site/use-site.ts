import { createContext, use } from 'react';
import type { Site } from '#contract/calls/site.ts';
import type { Audience } from '#contract/choices.ts';

/** What is loaded for every page. It holds nothing personal. */
export interface PageFacts {
  site: Site;
  audience: Audience;
  /** A visitor who reads premium articles through a library's link. */
  isGuest: boolean;
  /** When the page was rendered. Dates derive from it, so that the server and the browser agree. */
  now: string;
}

/** Undefined on the error page of a site whose settings could not be read, and in an island that is not personal. */
export const PageFactsContext = createContext<PageFacts | undefined>(undefined);

/** The element in which a signed-in reader's reading page hands them to its islands. */
export const pageFactsId = 'page-facts';

export function usePageFacts(): PageFacts {
  const facts = use(PageFactsContext);
  // verbatim: for programmers
  if (!facts) throw new Error('usePageFacts needs a PageFactsContext.');
  return facts;
}

export function useSite(): Site {
  return usePageFacts().site;
}
