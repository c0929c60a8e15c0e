import type { ComponentProps, ReactNode } from 'react';
import { typedHref, unprefixed } from '#contract/language-prefix.ts';
import { Link } from '#web/ui/link.tsx';
import { matchReadingAddress } from './reading-addresses.ts';

/** To an address that an editor typed. It may be a feed, a file or a redirect, which the router does not know. */
export function MenuLink({
  to,
  children,
  ...rest
}: Omit<ComponentProps<'a'>, 'href'> & { to: string }): ReactNode {
  return matchReadingAddress(to) ? (
    <Link to={unprefixed(to)} {...rest}>
      {children}
    </Link>
  ) : (
    <a href={typedHref(to)} {...rest}>
      {children}
    </a>
  );
}
