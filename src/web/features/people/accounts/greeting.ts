import { useEffect } from 'react';
import { t } from '#contract/messages.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { announce } from '#web/ui/popups.ts';

const storageKey = 'left-to-sign-in-at';

export function greetReturningReader(): void {
  takeDeparture();
  void announce({ title: t('Welcome Back!'), duration: 2000 });
}

export function greetNewReader(text?: string): void {
  void announce({ title: t('Sign up successfully'), text, duration: 6000 });
}

/** A sign-in with Google or GitHub leaves the site, so its greeting waits in the tab. `now` is the server's. */
export function greetOnReturn(now: string): void {
  try {
    sessionStorage.setItem(storageKey, now);
  } catch {
    // Where storage is forbidden, the reader goes ungreeted.
  }
}

export function useGreetingOnReturn(): void {
  const joinedAt = useSession().me?.createdAt;
  useEffect(() => {
    const leftAt = joinedAt && takeDeparture();
    if (!leftAt) return;
    if (joinedAt >= leftAt) greetNewReader();
    else greetReturningReader();
  }, [joinedAt]);
}

function takeDeparture(): string | null {
  try {
    const leftAt = sessionStorage.getItem(storageKey);
    sessionStorage.removeItem(storageKey);
    return leftAt;
  } catch {
    return null;
  }
}
