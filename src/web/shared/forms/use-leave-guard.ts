import { useEffect, useEffectEvent } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router';

/** Asks before the page is left, unless an ended session leads to the sign-in page. */
export function useLeaveGuard(mayLeave: () => Promise<boolean>): void {
  const blocker = useBlocker(({ nextLocation }) => nextLocation.pathname !== '/signIn');
  const ask = useEffectEvent(mayLeave);
  useBeforeUnload(askFirst);

  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    void ask().then((leaves) => (leaves ? blocker.proceed() : blocker.reset()));
  }, [blocker]);
}

function askFirst(event: BeforeUnloadEvent): void {
  event.preventDefault();
}
