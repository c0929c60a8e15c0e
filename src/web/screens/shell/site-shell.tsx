import type { ReactNode } from 'react';
import { useAddress } from '#web/ui/address.ts';
import { SkipLink } from '#web/ui/skip-link.tsx';
import { Footer } from './footer.tsx';
import { Masthead } from './masthead.tsx';
import { NavigationBar } from './navigation-bar.tsx';

export function SiteShell({ children }: { children: ReactNode }): ReactNode {
  const isFrontPage = useAddress().pathname === '/';
  return (
    <div className="flex min-h-svh flex-col">
      <SkipLink />
      <header>
        <NavigationBar showsName={!isFrontPage} />
        {isFrontPage && <Masthead />}
      </header>
      <main id="content" tabIndex={-1} className="grow">
        {children}
      </main>
      <Footer />
    </div>
  );
}
