import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { ErrorScreen } from '#web/screens/shell/error-screen.tsx';
import { SiteShell } from '#web/screens/shell/site-shell.tsx';
import { errorTitle, failureOf } from '#web/shared/site/page-failure.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/_site.ts';

export function meta({ matches, error }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, error ? errorTitle(failureOf(error)) : undefined);
}

export default function SiteLayout(): ReactNode {
  return (
    <SiteShell>
      <Outlet />
    </SiteShell>
  );
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return (
    <SiteShell>
      <ErrorScreen failure={failureOf(error)} />
    </SiteShell>
  );
}
