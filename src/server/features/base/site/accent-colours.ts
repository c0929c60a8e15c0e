import type { SiteSettings } from './site-settings.ts';

/** For mail and drawn pictures, which have no style sheet. */
export const accents: Record<SiteSettings['accent'], string> = {
  claret: '#951b35',
  navy: '#17447e',
  teal: '#0a6268',
  forest: '#275f32',
  plum: '#6c2c74',
  rust: '#9c3f12',
};
