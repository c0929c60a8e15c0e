import { Menu, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { MenuLink } from '#web/shared/site/menu-link.tsx';
import { Link } from '#web/ui/link.tsx';
import { Reused } from '#web/ui/reused.tsx';
import type { NavigationLink } from './navigation-links.ts';

/** A native disclosure, so that it opens without scripts. */
export function MobileMenu({ links }: { links: NavigationLink[] }): ReactNode {
  return (
    <details data-mobile-menu="" className="group -me-2.5 lg:hidden">
      <Reused
        name="menu"
        as="summary"
        aria-label={t('Menu')}
        className="button button-quiet button-icon flex [&::-webkit-details-marker]:hidden"
      >
        <Menu size={22} className="group-open:hidden" />
        <X size={22} className="hidden group-open:block" />
      </Reused>
      <ul className="absolute inset-x-0 top-full z-30 divide-y border-t border-b-4 border-ink bg-raised px-4 sm:px-8">
        {links.map(({ to, label, isCurrent, isOwn, className }, place) => {
          const Anchor = isOwn ? MenuLink : Link;
          return (
            <li key={place} className={className}>
              <Anchor
                to={to}
                aria-current={isCurrent ? 'page' : undefined}
                className="flex min-h-13 items-center text-sm font-semibold tracking-[0.05em] uppercase aria-[current]:text-accent"
              >
                {localName(label)}
              </Anchor>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
