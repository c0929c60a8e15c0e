import { type ComponentType, createContext, type ReactNode, use } from 'react';
import { markAwake } from './early-press.ts';

interface IslandOptions {
  /** When its script is fetched, unless it is touched before. */
  wakes: 'load' | 'sight' | 'touch';
  element?: 'div' | 'span';
  className?: string;
}

export type Island<Props> = ((props: Props) => ReactNode) & { Inside: ComponentType<Props> };

/** Renders an island's inside as a root of its own. Only a reading page has one, and only around its islands. */
export const IslandContext = createContext<
  ((inside: ReactNode) => { html: string; idPrefix: string }) | undefined
>(undefined);

/**
 * Makes a part that runs in the browser, though the reading page around it does not.
 * It is the default export of `NAME.island.tsx`, and its props must survive JSON.
 */
export function island<Props extends object>(
  name: string,
  Inside: ComponentType<Props>,
  { wakes, element: Element = 'div', className = 'contents' }: IslandOptions,
): Island<Props> {
  function Shore(props: Props): ReactNode {
    const renderApart = use(IslandContext);
    const inside = <Inside {...props} />;
    if (!renderApart) {
      return (
        <Element ref={markAwake} data-island={name} className={className}>
          {inside}
        </Element>
      );
    }
    const { html, idPrefix } = renderApart(inside);
    return (
      <Element
        data-island={name}
        data-wakes={wakes}
        data-ids={idPrefix}
        data-props={JSON.stringify(props)}
        className={className}
        dangerouslySetInnerHTML={{ __html: html }}
      />
    );
  }
  return Object.assign(Shore, { Inside });
}
