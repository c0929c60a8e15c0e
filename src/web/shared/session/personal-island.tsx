import { type ComponentType, type ReactNode, use } from 'react';
import { prefixed } from '#contract/language-prefix.ts';
import { type PageFacts, PageFactsContext, pageFactsId } from '#web/shared/site/use-site.ts';
import { type Island, island } from '#web/ui/island.tsx';
import { refreshParts } from '#web/ui/page-parts.ts';
import { SessionContext, SessionProvider, type Travel } from './session.tsx';

const travel: Travel = {
  // It never settles, since this document ends.
  go: (path) =>
    new Promise(() =>
      prefixed(path) === location.pathname + location.search
        ? location.reload()
        : location.replace(prefixed(path)),
    ),
  reload: refreshParts,
};

let factsInPage: PageFacts | undefined;

/** An island that knows the reader and the site. Only a signed-in reader's page can hold one. */
export function personalIsland<Props extends object>(
  name: string,
  Inside: ComponentType<Props>,
  options: Parameters<typeof island>[2],
): Island<Props> {
  function Personal(props: Props): ReactNode {
    const inside = <Inside {...props} />;
    if (use(SessionContext)) return inside;
    return (
      <PageFactsContext value={use(PageFactsContext) ?? readFacts()}>
        <SessionProvider travel={travel}>{inside}</SessionProvider>
      </PageFactsContext>
    );
  }
  return island(name, Personal, options);
}

function readFacts(): PageFacts {
  return (factsInPage ??= JSON.parse(document.getElementById(pageFactsId)?.textContent ?? '') as PageFacts);
}
