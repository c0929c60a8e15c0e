/** The print shop's whole shelf. There is no yellow: the site keeps that for Premium and Pending. */
export const ink = {
  night: '#0e1b33',
  navy: '#182c4f',
  slate: '#2f4f78',
  deepTeal: '#14555f',
  teal: '#1f7d82',
  aqua: '#7dbdb6',
  mist: '#c8dfd5',
  rust: '#842c27',
  brick: '#bb412f',
  coral: '#ed8064',
  pink: '#f5bba7',
  moss: '#487a5c',
  sage: '#93af85',
  sand: '#e3d0b3',
  cream: '#f8efdd',
} as const;

export type Ink = (typeof ink)[keyof typeof ink];

/** One or more inks, used in rotation along a row of things. */
export type Inks = readonly [Ink, ...Ink[]];

export function inkAt(inks: Inks, index: number): Ink {
  return inks[index % inks.length] ?? inks[0];
}
