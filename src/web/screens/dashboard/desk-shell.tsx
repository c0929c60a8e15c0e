import type { ReactNode } from 'react';
import type { Me } from '#contract/calls/accounts.ts';
import { actorOf } from '#web/shared/session/actor.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { SkipLink } from '#web/ui/skip-link.tsx';
import type { DeskFacts } from './desk-menu.tsx';
import { DeskSidebar } from './desk-sidebar.tsx';
import { Finder } from './finder/finder.tsx';
import { useKeptPlace } from './use-kept-place.ts';

export function DeskShell({
  me,
  children,
  ...facts
}: DeskFacts & {
  /** Missing when the page could not be loaded. */
  me?: Me;
  children: ReactNode;
}): ReactNode {
  const session = useSession();
  const actor = actorOf(me ?? session.me);
  const main = useKeptPlace();
  return (
    <div className="min-h-svh lg:grid lg:grid-cols-[14.5rem_minmax(0,1fr)]">
      <SkipLink />
      <DeskSidebar actor={actor} {...facts} />
      <Finder actor={actor} />
      <main ref={main} id="content" tabIndex={-1} className="px-4 pt-6 pb-16 sm:px-8 lg:px-10 lg:pt-7">
        <div className="mx-auto max-w-[80rem]">{children}</div>
      </main>
    </div>
  );
}
