import type { Audience } from '#contract/choices.ts';
import { t } from '#contract/messages.ts';

export interface NavigationLink {
  to: string;
  label: string;
  isCurrent?: boolean;
  className?: string;
  /** One that an editor added. */
  isOwn?: boolean;
}

/** Staff share their pages with pass holders, so the last link is chosen by CSS. */
export function navigationLinks(audience: Audience, isGuest: boolean): NavigationLink[] {
  const isSignedIn = audience !== 'visitor';
  const readsPremium = audience === 'passHolder';
  return [
    { to: '/', label: t('HOME'), isShown: true },
    { to: '/addArticles', label: t('Add Articles'), isShown: isSignedIn },
    { to: '/allArticles', label: t('All Articles'), isShown: true },
    { to: '/myArticles', label: t('My Articles'), isShown: isSignedIn },
    { to: '/subscriptions', label: t('Subscriptions'), isShown: isSignedIn },
    {
      to: '/premiumArticles',
      label: t('Premium Articles'),
      isShown: readsPremium || isGuest,
      className: 'staff:hidden',
    },
    // A member may be staff whose role waits for two-step sign-in.
    {
      to: '/dashboard',
      label: t('Dashboard'),
      isShown: isSignedIn,
      className: 'hidden staff:block admin:hidden',
    },
    {
      to: '/dashboard/analytics',
      label: t('Dashboard'),
      isShown: readsPremium,
      className: 'hidden admin:block',
    },
  ].filter(({ isShown }) => isShown);
}

export function withCurrentMarked(links: NavigationLink[], pathname: string): NavigationLink[] {
  const here = `${pathname.toLowerCase()}/`;
  return links.map((link) => ({
    ...link,
    isCurrent: here.startsWith(`${link.to.replace(/\?.*/, '').toLowerCase()}/`),
  }));
}
