import type { ComponentProps, ReactNode } from 'react';
import { prefixed, unprefixed } from '#contract/language-prefix.ts';
import { Link } from '#web/ui/link.tsx';
import { matchReadingAddress } from './reading-addresses.ts';

/** In the page's language, unless it may name a language itself. */
export function typedHref(to: string): string {
  return /^\/[a-z]{2,3}\b/.test(to) ? to : prefixed(to);
}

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
