import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { tagPath } from '#contract/addresses.ts';
import { localName } from '#contract/local-name.ts';
import { sectionsOf } from '#contract/menus.ts';
import { t } from '#contract/messages.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Link } from '#web/ui/link.tsx';
import { Container } from '#web/ui/page.tsx';

/** A few chosen sections would look lost if spread over the page. */
const fewestSpread = 8;

/** Its rules belong to the masthead's layout, in `masthead.css`. */
export function SectionBar({ className }: { className?: string }): ReactNode {
  const { tags, menus } = useSite();
  const sections = sectionsOf(tags, menus.sections);
  if (sections.length === 0) return null;
  return (
    <Container>
      <nav aria-label={t('Sections')} className={clsx('section-bar print:hidden', className)}>
        <ul
          className={clsx(
            '-mx-2.5 flex overflow-x-auto [scrollbar-width:none]',
            menus.sections && sections.length < fewestSpread
              ? 'justify-center-safe md:gap-x-6'
              : 'justify-between',
          )}
        >
          {sections.map(({ value, label }) => (
            <li key={value}>
              <Link
                to={tagPath(value)}
                className="flex h-11 items-center px-2.5 pt-1 font-serif text-[1.0625rem] font-medium whitespace-nowrap -outline-offset-2 hover:text-accent"
              >
                {localName(label)}
              </Link>
            </li>
          ))}
        </ul>
      </nav>
    </Container>
  );
}
