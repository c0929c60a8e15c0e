import { type ComponentProps, useEffect, useEffectEvent, useRef, useState } from 'react';
import { turnPage } from '#web/ui/page-parts.ts';
import { type Filters, filtersIn, queryOf } from './filters.ts';

type Gesture = 'typing' | 'choosing';

interface LiveFilters {
  live: ComponentProps<'form'>;
  /** Set while the last change could not be loaded. */
  retry: (() => void) | undefined;
}

const typingPauseMs = 250;

/** The list and the address follow an uncontrolled form, so that a slow answer never overwrites typing. */
export function useLiveFilters(filters: Filters): LiveFilters {
  const form = useRef<HTMLFormElement>(null);
  const pause = useRef<number>(undefined);
  const asked = useRef<string>(queryOf(filters));
  const [failed, setFailed] = useState<Gesture>();

  function apply(gesture: Gesture): void {
    clearTimeout(pause.current);
    if (!form.current) return;
    const query = queryOf(filtersIn(new FormData(form.current)));
    if (query === asked.current && !failed) return;
    asked.current = query;
    // One search is one step back, however many pauses its typing had.
    const move = gesture === 'typing' && history.state === 'typing' ? 'replaceState' : 'pushState';
    turnPage(location.pathname + (query && `?${query}`), move, gesture).then(
      () => setFailed(undefined),
      () => setFailed(gesture),
    );
  }

  const applyEarlyInput = useEffectEvent(() => apply('typing'));
  useEffect(() => {
    applyEarlyInput();
    // A pause that ends after the reader has gone on would call them back.
    const listening = new AbortController();
    const { signal } = listening;
    const drop = (): void => clearTimeout(pause.current);
    addEventListener('popstate', drop, { signal });
    addEventListener('click', ({ target }) => target instanceof Element && target.closest('a') && drop(), {
      signal,
    });
    return () => listening.abort();
  }, []);

  return {
    live: {
      ref: form,
      onChange: ({ target }) => {
        if (!target.matches('[type=search]')) return apply('choosing');
        clearTimeout(pause.current);
        pause.current = window.setTimeout(() => form.current?.requestSubmit(), typingPauseMs);
      },
      onSubmit: (event) => {
        event.preventDefault();
        apply('typing');
      },
    },
    retry: failed && (() => apply(failed)),
  };
}
