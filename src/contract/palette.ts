import type { Look } from './calls/look.ts';
import { inkOn, readableOn } from './colours.ts';
import type { PaperTone } from './look.ts';

type Colours = Pick<Look, 'accent' | 'ownAccent'>;

/** The style sheet has them too, with their shades for the dark. */
export const namedAccents: Record<Look['accent'], string> = {
  claret: '#951b35',
  navy: '#17447e',
  teal: '#0a6268',
  forest: '#275f32',
  plum: '#6c2c74',
  rust: '#9c3f12',
};

/** The light theme's grounds. All tones share one dark theme. */
export const stocks: Record<PaperTone, Record<'paper' | 'raised' | 'wash' | 'rule', string>> = {
  cream: { paper: '#faf7f0', raised: '#fffdf9', wash: '#f0ebdf', rule: '#d9d2c3' },
  white: { paper: '#ffffff', raised: '#ffffff', wash: '#f1f1f0', rule: '#d8d8d6' },
  salmon: { paper: '#fff0e3', raised: '#fff9f3', wash: '#f8e4d3', rule: '#e0c9b6' },
};

/** A little past the deepest wash or tint that the accent is ever written on. */
const hardestGrounds = { light: '#e6e0d6', dark: '#38352f' };

/** As it was chosen: for a field of colour, never for text. */
export function bandOf({ accent, ownAccent }: Colours): { ground: string; ink: string } {
  const ground = ownAccent ?? namedAccents[accent];
  return { ground, ink: inkOn(ground) };
}

/** The shade in which links and labels are written. */
export function accentOn(theme: 'light' | 'dark', colours: Colours): string {
  return readableOn(hardestGrounds[theme], bandOf(colours).ground);
}
