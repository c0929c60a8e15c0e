export const typePairings = ['classic', 'traditional', 'elegant', 'bold', 'friendly'] as const;
export type TypePairing = (typeof typePairings)[number];

export const mastheadLayouts = ['centred', 'ruled', 'cover', 'band'] as const;
export type MastheadLayout = (typeof mastheadLayouts)[number];

export const mastheadContents = ['name', 'logo', 'both'] as const;

export const paperTones = ['cream', 'white', 'salmon'] as const;
export type PaperTone = (typeof paperTones)[number];

/** The settings that hold a picture. */
export const marks = ['logo', 'darkLogo', 'icon'] as const;
export type Mark = (typeof marks)[number];

export const ownCssPath = '/paper.css';
export const lookPreviewPath = '/dashboard/look/preview';

interface Masthead {
  mastheadShows: (typeof mastheadContents)[number];
  logo: string | null;
}

/** A paper that has no logo shows its name, whatever it has chosen. */
export function logoAlone({ mastheadShows, logo }: Masthead): string | null {
  return mastheadShows === 'logo' ? logo : null;
}
