import { type ComponentType, type ReactNode, startTransition, useLayoutEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { loadLanguage } from '#web/api/load-language.ts';
import { markAwake } from '#web/ui/early-press.ts';

/** Gives the way to stop it. */
export async function hydrate(island: HTMLElement, Inside: ComponentType<object>): Promise<() => void> {
  const { island: name = '', ids: identifierPrefix, props = '{}' } = island.dataset;
  await loadLanguage(name);
  return new Promise((resolve) => {
    startTransition(() => {
      const root = hydrateRoot(
        island,
        <Awake island={island}>
          <Inside {...(JSON.parse(props) as object)} />
        </Awake>,
        { identifierPrefix },
      );
      resolve(() => root.unmount());
    });
  });
}

function Awake({ island, children }: { island: HTMLElement; children: ReactNode }): ReactNode {
  useLayoutEffect(() => markAwake(island), [island]);
  return children;
}
