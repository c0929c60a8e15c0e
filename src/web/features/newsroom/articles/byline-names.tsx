import { Fragment, type ReactNode } from 'react';
import { nameList } from '#contract/bylines.ts';

/** “A, B and C”, with an element for each name. */
export function BylineNames({ children }: { children: ReactNode[] }): ReactNode {
  return nameList()
    .formatToParts(children.map((_, place) => String(place)))
    .map(({ type, value }, index) => (
      <Fragment key={index}>{type === 'element' ? children[Number(value)] : value}</Fragment>
    ));
}
