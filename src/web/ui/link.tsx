import { type ComponentProps, type ComponentType, createContext, type ReactNode, use } from 'react';

export interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  to: string;
  /** Takes the place of the present entry in the history. Working pages only. */
  replace?: boolean;
}

/** Working pages put their router's link here. A reading page has no router. */
export const LinkContext = createContext<ComponentType<LinkProps> | undefined>(undefined);

/** A link to a page of this site, for a part that may stand on either kind of page. */
export function Link({ to, replace, ...rest }: LinkProps): ReactNode {
  const RouterLink = use(LinkContext);
  return RouterLink ? <RouterLink to={to} replace={replace} {...rest} /> : <a href={to} {...rest} />;
}
