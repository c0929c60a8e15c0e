import { useEffect, useState } from 'react';
import type { Adoption } from '#contract/calls/adoption.ts';
import { api } from '#web/api/api.ts';

const pollMs = 1000;

/** The server holds the state, so a reload or another admin's screen shows the same. */
export function useAdoption(loaded: Adoption): {
  adoption: Adoption;
  show: (adoption: Adoption) => void;
  isOutOfTouch: boolean;
} {
  const [adoption, show] = useState(loaded);
  const [isOutOfTouch, setOutOfTouch] = useState(false);
  useEffect(() => show(loaded), [loaded]);

  const isRunning = adoption.run?.state === 'running';
  useEffect(() => {
    if (!isRunning) return;
    let isCurrent = true;
    let timer = setTimeout(() => void poll(), pollMs);
    async function poll(): Promise<void> {
      const answer = await api('GET /adoption').catch(() => undefined);
      if (!isCurrent) return;
      if (answer) show(answer);
      setOutOfTouch(!answer);
      timer = setTimeout(() => void poll(), pollMs);
    }
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [isRunning]);

  return { adoption, show, isOutOfTouch };
}
