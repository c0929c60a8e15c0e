import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link, NavLink, useLocation } from 'react-router';
import { t } from '#contract/messages.ts';
import { pathBehind, remembering, signInPath } from '#web/shared/session/remembered-path.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Container } from '#web/ui/page.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { ThemeSwitch } from '#web/ui/theme-switch.tsx';
import { CompactMasthead, SampleNotice } from './masthead.tsx';
import { MobileMenu } from './mobile-menu.tsx';
import { type NavigationLink, navigationLinks } from './navigation-links.ts';

const AccountMenu = lazy(() =>
  import('./account-menu.tsx').then(
    (module) => ({ default: module.AccountMenu }),
    () => ({ default: ProfileLink }),
  ),
);

export function NavigationBar({ showsName }: { showsName: boolean }): ReactNode {
  const session = useSession();
  const destination = useDestination();
  const signIn = signInPath(destination);
  const signUp = remembering('/signUp', destination);
  const isVisitor = session.audience === 'visitor';
  const links = navigationLinks(session);
  const entryLinks = isVisitor
    ? [
        { to: signIn, label: t('Sign in') },
        { to: signUp, label: t('Sign up') },
      ]
    : [];
  return (
    <div className={clsx('relative border-b', showsName ? 'border-ink' : 'print:hidden')}>
      <Container className={clsx('flex items-center gap-3', showsName ? 'h-16 lg:h-18' : 'h-14')}>
        {showsName ? <CompactMasthead /> : <SampleNotice className="md:hidden" />}
        {session.isLoading && <Spinner className="needs-script h-full grow" />}
        {/* Without scripts the reader's details never come, so the links show at once. */}
        <nav
          aria-label={t('Main')}
          className={clsx(
            'h-full shrink-0 grow items-center justify-end gap-1 print:hidden',
            session.isLoading ? 'hidden noscript:flex' : 'flex',
          )}
        >
          <LinkRow links={links} className={clsx(!showsName && '-ml-2 xl:-ml-3')} />
          <Link
            to="/search"
            aria-label={t('Search')}
            className="button button-quiet button-icon max-sm:hidden"
          >
            <Search size={20} />
          </Link>
          <ThemeSwitch />
          {isVisitor && (
            <>
              <ButtonLink
                to={signIn}
                variant="quiet"
                size="small"
                className={clsx(showsName && 'max-sm:hidden')}
              >
                {t('Sign in')}
              </ButtonLink>
              <ButtonLink to={signUp} size="small" className="max-sm:hidden">
                {t('Sign up')}
              </ButtonLink>
            </>
          )}
          {!isVisitor && (
            <Suspense fallback={<ProfileLink />}>
              {session.isLoading ? <ProfileLink /> : <AccountMenu />}
            </Suspense>
          )}
          <MobileMenu links={[...links, { to: '/search', label: t('Search') }, ...entryLinks]} />
        </nav>
      </Container>
    </div>
  );
}

function LinkRow({ links, className }: { links: NavigationLink[]; className: string }): ReactNode {
  return (
    <ul className={clsx('flex h-full grow max-lg:hidden', className)}>
      {links.map(({ to, label }) => (
        <li key={to} className="px-2 xl:px-3">
          <NavLink
            to={to}
            className="flex h-full items-center border-y-3 border-transparent text-xs font-semibold xl:tracking-[0.05em] whitespace-nowrap uppercase -outline-offset-2 hover:text-accent aria-[current]:border-b-accent"
          >
            {label}
          </NavLink>
        </li>
      ))}
    </ul>
  );
}

/** Stands in for the menu while it loads, and where it cannot. */
function ProfileLink(): ReactNode {
  const { me } = useSession();
  return (
    <Link to="/profilePage" aria-label={t('Profile')} className="grid size-11 place-items-center">
      <Avatar name={me?.name ?? ''} src={me?.photoURL} size="small" />
    </Link>
  );
}

/** Signing in or up from an article leads back to it, and from one way in to another nothing is forgotten. */
function useDestination(): string {
  const location = useLocation();
  return (
    pathBehind(location) ?? (/^\/articles(Details)?\//.test(location.pathname) ? location.pathname : '/')
  );
}
