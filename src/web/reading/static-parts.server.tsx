import type { ContextType, ReactNode } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import type { Site } from '#contract/calls/site.ts';
import { currentLanguage } from '#contract/language.ts';
import { type PageFacts, PageFactsContext } from '#web/shared/site/use-site.ts';
import { IslandContext } from '#web/ui/island.tsx';
import { ReuseContext } from '#web/ui/reused.tsx';

/** Renders share one `Site` for a few seconds, or until a write clears more than a thread. These parts last as long. */
const reusedParts = new WeakMap<Site, Map<string, string>>();
const mostParts = 200;

/** Lets a reading page hold islands and reused parts. */
export function StaticParts({
  facts,
  scope = 'page',
  children,
}: {
  facts: PageFacts | undefined;
  /** Keeps the ids of an inset's islands apart from the page's. */
  scope?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <IslandContext value={islandRenderer(facts, scope)}>
      <ReuseContext value={facts && partRenderer(facts)}>{children}</ReuseContext>
    </IslandContext>
  );
}

/** An island is given here only what it will have in the browser. */
function islandRenderer(facts: PageFacts | undefined, scope: string): ContextType<typeof IslandContext> {
  const handedOver = facts?.audience === 'visitor' ? undefined : facts;
  let islands = 0;
  return (inside) => {
    const idPrefix = `${scope}${islands++}`;
    const root = <PageFactsContext value={handedOver}>{inside}</PageFactsContext>;
    return { html: renderToString(root, { identifierPrefix: idPrefix }), idPrefix };
  };
}

/** A reused part is not given the address, which would differ on the next page. */
function partRenderer(facts: PageFacts): ContextType<typeof ReuseContext> {
  const known = reusedParts.get(facts.site) ?? new Map<string, string>();
  reusedParts.set(facts.site, known);
  return (name, part) => {
    const key = `${currentLanguage().tag}/${name}`;
    const earlier = known.get(key);
    if (earlier !== undefined) return earlier;
    const html = renderToStaticMarkup(
      <PageFactsContext value={facts}>
        <IslandContext value={islandRenderer(facts, name.replace(/\W.*/, ''))}>{part}</IslandContext>
      </PageFactsContext>,
    );
    // React's string is a tree of thousands of pieces, which each page would walk again. A copy is flat.
    if (known.size < mostParts) known.set(key, structuredClone(html));
    return html;
  };
}
