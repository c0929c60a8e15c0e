import { Menu, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { NavLink } from 'react-router';
import { t } from '#contract/messages.ts';
import type { NavigationLink } from './navigation-links.ts';

/** A native disclosure, so that it opens without scripts. */
export function MobileMenu({ links }: { links: NavigationLink[] }): ReactNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const toggle = useRef<HTMLElement>(null);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const close = (): void => menu.current?.removeAttribute('open');
    document.addEventListener('click', ({ target }) => toggle.current?.contains(target as Node) || close(), {
      signal,
    });
    document.addEventListener('focusin', ({ target }) => menu.current?.contains(target as Node) || close(), {
      signal,
    });
    menu.current?.addEventListener(
      'keydown',
      ({ key }) => {
        if (key !== 'Escape') return;
        close();
        toggle.current?.focus();
      },
      { signal },
    );
    return () => listening.abort();
  }, []);

  return (
    <details ref={menu} className="group -mr-2.5 lg:hidden">
      <summary
        ref={toggle}
        aria-label={t('Menu')}
        className="button button-quiet button-icon flex [&::-webkit-details-marker]:hidden"
      >
        <Menu size={22} className="group-open:hidden" />
        <X size={22} className="hidden group-open:block" />
      </summary>
      <ul className="absolute inset-x-0 top-full z-30 divide-y border-t border-b-4 border-ink bg-raised px-4 sm:px-8">
        {links.map(({ to, label }) => (
          <li key={to}>
            <NavLink
              to={to}
              className="flex min-h-13 items-center text-sm font-semibold tracking-[0.05em] uppercase aria-[current]:text-accent"
            >
              {label}
            </NavLink>
          </li>
        ))}
      </ul>
    </details>
  );
}
