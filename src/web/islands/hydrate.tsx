import { type ComponentType, type ReactNode, startTransition, useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { loadLanguage } from '#web/api/load-language.ts';
import { markAwake } from '#web/ui/early-press.ts';

let language: Promise<void> | undefined;

/** Gives the way to stop it. */
export async function hydrate(island: HTMLElement, Inside: ComponentType<object>): Promise<() => void> {
  await (language ??= loadLanguage());
  const { ids: identifierPrefix, props = '{}' } = island.dataset;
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
  useEffect(() => markAwake(island), [island]);
  return children;
}
