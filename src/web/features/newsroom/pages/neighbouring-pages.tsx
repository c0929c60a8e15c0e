import type { ReactNode } from 'react';
import { sitePagePath } from '#contract/addresses.ts';
import type { SitePage } from '#contract/calls/pages.ts';
import { t } from '#contract/messages.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { ButtonLink } from '#web/ui/button.tsx';

/** The other pages of the same footer column. */
export function NeighbouringPages({ page }: { page: SitePage }): ReactNode {
  const others = useSite().footerPages.filter(
    ({ column, slug }) => column === page.column && slug !== page.slug,
  );
  if (others.length === 0) return null;
  return (
    <nav
      aria-label={t('See also')}
      className="mt-10 flex flex-wrap items-center gap-x-6 border-t pt-2 print:hidden"
    >
      <span className="eyebrow text-muted">{t('See also')}</span>
      {others.map(({ slug, title }) => (
        <ButtonLink key={slug} to={sitePagePath(slug)} variant="text">
          {title}
        </ButtonLink>
      ))}
    </nav>
  );
}
