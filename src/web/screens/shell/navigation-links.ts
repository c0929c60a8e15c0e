import { t } from '#contract/messages.ts';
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
    { to: '/addArticles', label: t('Add Articles'), isShown: isSignedIn },
    { to: '/allArticles', label: t('All Articles'), isShown: true },
    { to: '/myArticles', label: t('My Articles'), isShown: isSignedIn },
    { to: '/subscriptions', label: t('Subscriptions'), isShown: isSignedIn },
    { to: dashboard ?? '', label: t('Dashboard'), isShown: dashboard !== undefined },
    {
      to: '/premiumArticles',
      label: t('Premium Articles'),
      isShown: audience === 'passHolder' && !dashboard,
    },
  ].filter(({ isShown }) => isShown);
}
