import type { ReactNode } from 'react';
import type { MenuLink } from '#contract/calls/menus.ts';
import { pageNamedBy } from '#contract/menus.ts';
import { t } from '#contract/messages.ts';
import { ButtonLink } from '#web/ui/button.tsx';

/** The other links of a page's footer column. */
export function NeighbouringPages({ slug, links }: { slug: string; links: MenuLink[] }): ReactNode {
  const others = links.filter(({ to }) => pageNamedBy(to) !== slug);
  if (others.length === 0) return null;
  return (
    <nav
      aria-label={t('See also')}
      className="mt-10 flex flex-wrap items-center gap-x-6 border-t pt-2 print:hidden"
    >
      <span className="eyebrow text-muted">{t('See also')}</span>
      {others.map(({ to, label }, place) => (
        <ButtonLink key={place} to={to} variant="text">
          {label}
        </ButtonLink>
      ))}
    </nav>
  );
}
