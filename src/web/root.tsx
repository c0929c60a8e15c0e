import { type ComponentProps, type ReactNode, use, useEffect, useMemo } from 'react';
import {
  Link,
  Links,
  Meta,
  Outlet,
  Scripts,
  ScrollRestoration,
  type ShouldRevalidateFunctionArgs,
  useLocation,
  useNavigate,
  useRevalidator,
  useRouteLoaderData,
} from 'react-router';
import { unprefixed } from '#contract/language-prefix.ts';
import { isTurningDeskList } from '#web/screens/dashboard/revalidation.ts';
import { Head, Html } from '#web/screens/shell/document.tsx';
import { ErrorScreen } from '#web/screens/shell/error-screen.tsx';
import { LeaveForReadingPage } from '#web/screens/shell/leave-for-reading-page.tsx';
import { holdWhileUnreachable } from '#web/screens/shell/stalled-load.ts';
import { StalledLoadNotice } from '#web/screens/shell/stalled-load-notice.tsx';
import { SessionProvider, type Travel } from '#web/shared/session/session.tsx';
import { errorTitle, failureOf } from '#web/shared/site/page-failure.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { inPlace } from '#web/shared/site/reading-addresses.ts';
import { type PageFacts, PageFactsContext } from '#web/shared/site/use-site.ts';
import type { Route } from './+types/root.ts';
import { withPageLanguage } from './api/load-page-language.ts';
import { pageContext, read } from './api/read.server.ts';
import { AddressContext } from './ui/address.ts';
import { showCarriedNews } from './ui/carried-news.ts';
import { LinkContext } from './ui/link.tsx';
import { NonceContext } from './ui/nonce.ts';
import { RouteFeedback } from './ui/route-feedback.tsx';
import { useHydrated } from './ui/use-hydrated.ts';

export const clientMiddleware: Route.ClientMiddlewareFunction[] = [holdWhileUnreachable, withPageLanguage];

export async function loader({ context }: Route.LoaderArgs): Promise<PageFacts> {
  const { audience, isGuest, now } = context.get(pageContext);
  return { site: await read(context, 'GET /site'), audience, isGuest, now };
}

/** The audience can change between any two pages: by signing in or out, or as a pass ends. */
export function shouldRevalidate(change: ShouldRevalidateFunctionArgs): boolean {
  return !isTurningDeskList(change);
}

export function meta({ matches, error }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, error ? errorTitle(failureOf(error)) : undefined);
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const nonce = use(NonceContext);
  return (
    <PageFactsContext value={useRouteLoaderData<PageFacts>('root')}>
      <HydratedHtml>
        <Head>
          <Meta />
          <Links />
        </Head>
        <body>
          <AddressContext value={useLocation()}>
            <LinkContext value={Link}>{children}</LinkContext>
          </AddressContext>
          <LeaveForReadingPage />
          <RouteFeedback />
          <ScrollRestoration nonce={nonce} />
          <Scripts nonce={nonce} />
        </body>
      </HydratedHtml>
    </PageFactsContext>
  );
}

/** Apart from the layout, so that marking the page as hydrated renders nothing else again. */
function HydratedHtml(props: ComponentProps<typeof Html>): ReactNode {
  return <Html data-hydrated={useHydrated() || undefined} {...props} />;
}

export default function Root(): ReactNode {
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const travel = useMemo<Travel>(
    () => ({ go: async (path) => navigate(unprefixed(path), inPlace), reload: revalidate }),
    [navigate, revalidate],
  );
  useEffect(showCarriedNews, []);
  return (
    <SessionProvider travel={travel}>
      <Outlet />
      <StalledLoadNotice />
    </SessionProvider>
  );
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return (
    <main id="content" tabIndex={-1}>
      <ErrorScreen failure={failureOf(error)} />
    </main>
  );
}
