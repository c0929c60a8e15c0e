import type { ReactNode } from 'react';
import { tagPath } from '#contract/addresses.ts';
import { t } from '#contract/messages.ts';
import { sectionsShown } from '#contract/tags.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Link } from '#web/ui/link.tsx';
import { Container } from '#web/ui/page.tsx';

/** Its rules belong to the masthead's layout, in `masthead.css`. */
export function SectionBar(): ReactNode {
  const { tags } = useSite();
  return (
    <Container>
      <nav aria-label={t('Sections')} className="section-bar print:hidden">
        <ul className="-mx-2.5 flex justify-between overflow-x-auto [scrollbar-width:none]">
          {tags.slice(0, sectionsShown).map(({ value, label }) => (
            <li key={value}>
              <Link
                to={tagPath(value)}
                className="flex h-11 items-center px-2.5 pt-1 font-serif text-[1.0625rem] font-medium whitespace-nowrap -outline-offset-2 hover:text-accent"
              >
                {label}
              </Link>
            </li>
          ))}
        </ul>
      </nav>
    </Container>
  );
}
