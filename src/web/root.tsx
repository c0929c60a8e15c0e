import sansFont from '@fontsource-variable/libre-franklin/files/libre-franklin-latin-wght-normal.woff2?url';
import serifFont from '@fontsource-variable/newsreader/files/newsreader-latin-wght-normal.woff2?url';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, use, useState } from 'react';
import {
  Links,
  Meta,
  Outlet,
  Scripts,
  ScrollRestoration,
  type ShouldRevalidateFunctionArgs,
} from 'react-router';
import { currentLanguage } from '#contract/language.ts';
import { isTurningDeskList } from '#web/screens/dashboard/revalidation.ts';
import { ErrorScreen, errorTitle } from '#web/screens/shell/error-screen.tsx';
import favicon from '#web/screens/shell/favicon.svg';
import { holdWhileUnreachable } from '#web/screens/shell/stalled-load.ts';
import { StalledLoadNotice } from '#web/screens/shell/stalled-load-notice.tsx';
import { SessionProvider } from '#web/shared/session/session.tsx';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { type PageFacts, usePageFactsIfLoaded } from '#web/shared/site/use-site.ts';
import type { Route } from './+types/root.ts';
import { pageContext, read } from './api/read.server.ts';
import { NonceContext } from './ui/nonce.ts';
import { RouteFeedback } from './ui/route-feedback.tsx';
import { ThemeScript } from './ui/theme-switch.tsx';
import stylesheet from './ui/theme.css?url';
import { useHydrated } from './ui/use-hydrated.ts';

export const clientMiddleware: Route.ClientMiddlewareFunction[] = [holdWhileUnreachable];

export function links(): Route.LinkDescriptors {
  return [serifFont, sansFont].map((href) => ({
    rel: 'preload',
    as: 'font',
    type: 'font/woff2',
    crossOrigin: 'anonymous',
    href,
  }));
}

export async function loader({ context }: Route.LoaderArgs): Promise<PageFacts> {
  const { audience, now } = context.get(pageContext);
  return { site: await read(context, 'GET /site'), audience, now };
}

/** The audience can change between any two pages: by signing in or out, or as a pass ends. */
export function shouldRevalidate(change: ShouldRevalidateFunctionArgs): boolean {
  return !isTurningDeskList(change);
}

export function meta({ matches, error }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, error ? errorTitle(error) : undefined);
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const nonce = use(NonceContext);
  const site = usePageFactsIfLoaded()?.site;
  return (
    <Html accent={site?.accent}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <ThemeScript />
        <Meta />
        <link rel="icon" href={site?.logo ?? favicon} />
        <link rel="alternate" type="application/atom+xml" title={site?.name} href="/feed.xml" />
        {/* With a precedence, React keeps it in place when the error screen replaces the document. */}
        <link rel="stylesheet" href={stylesheet} precedence="default" />
        <Links />
      </head>
      <body>
        {children}
        <RouteFeedback />
        <ScrollRestoration nonce={nonce} />
        <Scripts nonce={nonce} />
      </body>
    </Html>
  );
}

/** Apart from the layout, so that marking the page as hydrated renders nothing else again. */
function Html({ accent, children }: { accent: string | undefined; children: ReactNode }): ReactNode {
  const isHydrated = useHydrated();
  const { tag, direction } = currentLanguage();
  return (
    <html
      lang={tag}
      dir={direction}
      data-accent={accent}
      data-hydrated={isHydrated || undefined}
      suppressHydrationWarning
    >
      {children}
    </html>
  );
}

export default function Root(): ReactNode {
  // Offline, a call should fail and say so, not wait in silence.
  const [queries] = useState(
    () =>
      new QueryClient({
        defaultOptions: {
          queries: { retry: false, networkMode: 'always' },
          mutations: { networkMode: 'always' },
        },
      }),
  );
  return (
    <QueryClientProvider client={queries}>
      <SessionProvider>
        <Outlet />
      </SessionProvider>
      <StalledLoadNotice />
    </QueryClientProvider>
  );
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return (
    <main id="content" tabIndex={-1}>
      <ErrorScreen error={error} />
    </main>
  );
}
