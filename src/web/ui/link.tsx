import {
  type ComponentProps,
  type ComponentType,
  createContext,
  createElement,
  type ReactNode,
  use,
} from 'react';
import { prefixed } from '#contract/language-prefix.ts';

export interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  to: string;
  /** These two are the router's, and count only on a working page. */
  replace?: boolean;
  preventScrollReset?: boolean;
}

/** Working pages put their router's link here. A reading page has no router. */
export const LinkContext = createContext<ComponentType<LinkProps> | undefined>(undefined);

/** A link to a page of this site, for a part that may stand on either kind of page. */
export function Link(props: LinkProps): ReactNode {
  const routerLink = use(LinkContext);
  if (routerLink) return createElement(routerLink, props);
  const { to, replace, preventScrollReset, ...rest } = props;
  return <a {...rest} href={prefixed(to)} />;
}
