import type { Session } from '#web/features/accounts/session.tsx';

export interface NavigationLink {
  to: string;
  label: string;
}

export function navigationLinks({ audience, me }: Session): NavigationLink[] {
  const isSignedIn = audience !== 'visitor';
  const isAdmin = me?.isAdmin === true;
  return [
    { to: '/', label: 'HOME', isShown: true },
    { to: '/addArticles', label: 'Add Articles', isShown: isSignedIn },
    { to: '/allArticles', label: 'All Articles', isShown: true },
    { to: '/myArticles', label: 'My Articles', isShown: isSignedIn },
    { to: '/subscriptions', label: 'Subscriptions', isShown: isSignedIn },
    { to: '/dashboard/analytics', label: 'Dashboard', isShown: isAdmin },
    { to: '/premiumArticles', label: 'Premium Articles', isShown: audience === 'passHolder' && !isAdmin },
  ].filter(({ isShown }) => isShown);
}
