import { type ComponentProps, useEffect, useEffectEvent, useRef } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigation, useNavigationType } from 'react-router';
import { type Filters, filtersIn, queryOf } from './filters.ts';

type Gesture = 'typing' | 'choosing';

const typingPauseMs = 250;

/**
 * Keeps an uncontrolled form and the address in step. The form leads while the reader uses it, so that a
 * slow answer never overwrites typing; the address leads after Back or a link.
 */
export function useLiveFilters(filters: Filters): ComponentProps<'form'> {
  const form = useRef<HTMLFormElement>(null);
  const pause = useRef<number>(undefined);
  const navigate = useNavigate();
  const location = useLocation();
  const pending = useNavigation().location;
  const isBackOrForward = useNavigationType() === NavigationType.Pop;
  const lastGesture = (location.state as { gesture?: Gesture } | null)?.gesture;

  function apply(gesture: Gesture): void {
    clearTimeout(pause.current);
    if (!form.current) return;
    const search = queryOf(filtersIn(new FormData(form.current)));
    if (!pending && search === queryOf(filters)) return;
    // One search is one step back, however many pauses its typing had.
    const replace = gesture === 'typing' && lastGesture === 'typing';
    void navigate({ search }, { replace, preventScrollReset: true, state: { gesture } });
  }

  const shownKey = useRef(location.key);
  const followAddress = useEffectEvent(() => {
    if (shownKey.current === location.key) return;
    shownKey.current = location.key;
    if (form.current && (isBackOrForward || !lastGesture)) fill(form.current, filters);
  });
  useEffect(() => followAddress(), [location.key]);

  const applyEarlyInput = useEffectEvent(() => {
    if (form.current && queryOf(filtersIn(new FormData(form.current))) !== queryOf(filters)) apply('typing');
  });
  useEffect(() => applyEarlyInput(), []);

  // A pause that ends after the reader has followed a link would call them back.
  const isLeaving = pending !== undefined && pending.pathname !== location.pathname;
  useEffect(() => () => clearTimeout(pause.current), [isLeaving]);

  return {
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
  };
}

function fill(form: HTMLFormElement, { search, publisher, tags }: Filters): void {
  for (const control of form.querySelectorAll<HTMLInputElement>('[name]')) {
    if (control.name === 'tags') control.checked = tags.includes(control.value);
    else control.value = control.name === 'search' ? search : publisher;
  }
}
