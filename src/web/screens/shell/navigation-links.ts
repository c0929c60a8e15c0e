import { dashboardPathOf } from '#web/shared/session/dashboard-pages.ts';
import type { Session } from '#web/shared/session/session.tsx';

export interface NavigationLink {
  to: string;
  label: string;
}

export function navigationLinks({ audience, actor }: Session): NavigationLink[] {
  const isSignedIn = audience !== 'visitor';
  const dashboard = dashboardPathOf(actor);
  return [
    { to: '/', label: 'HOME', isShown: true },
    { to: '/addArticles', label: 'Add Articles', isShown: isSignedIn },
    { to: '/allArticles', label: 'All Articles', isShown: true },
    { to: '/myArticles', label: 'My Articles', isShown: isSignedIn },
    { to: '/subscriptions', label: 'Subscriptions', isShown: isSignedIn },
    { to: dashboard ?? '', label: 'Dashboard', isShown: dashboard !== undefined },
    {
      to: '/premiumArticles',
      label: 'Premium Articles',
      isShown: audience === 'passHolder' && !dashboard,
    },
  ].filter(({ isShown }) => isShown);
}
