import type { ReactNode } from 'react';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { MenuLink } from '#web/shared/site/menu-link.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Container } from '#web/ui/page.tsx';
import { Reused } from '#web/ui/reused.tsx';

/** The paper's own links have a line to themselves, since a member's bar is full. A phone has them in its menu. */
export function HeaderLinks(): ReactNode {
  const { header } = useSite().menus;
  if (header.length === 0) return null;
  return (
    <Reused name="links/own" className="border-b max-lg:hidden print:hidden">
      <Container>
        <nav aria-label={t('More from the paper')}>
          <ul className="flex flex-wrap justify-end gap-x-6">
            {header.map(({ label, to }, place) => (
              <li key={place}>
                <MenuLink
                  to={to}
                  className="quiet-link flex min-h-11 items-center text-xs font-medium text-soft pointer-fine:min-h-8"
                >
                  <bdi>{localName(label)}</bdi>
                </MenuLink>
              </li>
            ))}
          </ul>
        </nav>
      </Container>
    </Reused>
  );
}
