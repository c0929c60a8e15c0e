import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { type Location, useBeforeUnload, useBlocker, useNavigate } from 'react-router';

let mayUnload = false;

/** For a move that has passed the guard, and goes on in another document. */
export function agreeToUnload(): void {
  mayUnload = true;
}

/** Asks before the page is left, unless an ended session leads to the sign-in page. */
export function useLeaveGuard(mayLeave: () => Promise<boolean>): void {
  const navigate = useNavigate();
  // The router forgets the move that it holds whenever the page's data reloads, so it is kept here too.
  const [heldMove, setHeldMove] = useState<Location>();
  const isAgreed = useRef(false);
  const blocker = useBlocker(({ nextLocation }) => {
    if (isAgreed.current || nextLocation.pathname === '/signIn') return false;
    setHeldMove(nextLocation);
    return true;
  });
  const ask = useEffectEvent(mayLeave);
  useBeforeUnload(askFirst);

  const settle = useEffectEvent(async (move: Location, leaves: boolean) => {
    if (blocker.state === 'blocked') return leaves ? blocker.proceed() : blocker.reset();
    if (!leaves) return;
    isAgreed.current = true;
    await navigate(move, { state: move.state as unknown });
    isAgreed.current = false;
  });

  useEffect(() => {
    if (heldMove) void ask().then((leaves) => settle(heldMove, leaves));
  }, [heldMove]);
}

function askFirst(event: BeforeUnloadEvent): void {
  if (!mayUnload) event.preventDefault();
  // The reader may yet stop that load.
  mayUnload = false;
}
