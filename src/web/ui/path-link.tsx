import type { ComponentProps, ReactNode } from 'react';
import { useLinkClickHandler } from 'react-router';

type PathLinkProps = Omit<ComponentProps<'a'>, 'href' | 'onClick' | 'target'> & {
  /** A whole path of this site. */
  to: string;
};

/** For the links that a page has by the dozen. The router's own also resolves, checks and prefetches each. */
export function PathLink({ to, ...rest }: PathLinkProps): ReactNode {
  return <a {...rest} href={to} onClick={useLinkClickHandler(to)} />;
}
