import type { CSSProperties } from 'react';
import type { ShownLook } from '#contract/calls/look.ts';
import { accentOn, bandOf, stocks } from '#contract/palette.ts';

/** What the style sheet reads from the root element. */
export function lookAttributes(look: ShownLook): Record<`data-${string}`, string> & { style: CSSProperties } {
  const stock = Object.entries(stocks[look.paperTone]).map(([name, colour]) => [`--stock-${name}`, colour]);
  return {
    'data-accent': look.accent,
    'data-type': look.typePairing,
    'data-masthead': look.mastheadLayout,
    style: {
      ...(look.paperTone !== 'cream' && Object.fromEntries(stock)),
      ...(look.ownAccent && {
        '--accent-on-light': accentOn('light', look),
        '--accent-on-dark': accentOn('dark', look),
        '--band': bandOf(look).ground,
        '--band-ink': bandOf(look).ink,
      }),
    } as CSSProperties,
  };
}
