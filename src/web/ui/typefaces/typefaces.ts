import atkinson from '@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal.woff2?url';
import bitter from '@fontsource-variable/bitter/files/bitter-latin-wght-normal.woff2?url';
import fraunces from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?url';
import jost from '@fontsource-variable/jost/files/jost-latin-wght-normal.woff2?url';
import franklin from '@fontsource-variable/libre-franklin/files/libre-franklin-latin-wght-normal.woff2?url';
import literata from '@fontsource-variable/literata/files/literata-latin-wght-normal.woff2?url';
import newsreader from '@fontsource-variable/newsreader/files/newsreader-latin-wght-normal.woff2?url';
import oswald from '@fontsource-variable/oswald/files/oswald-latin-wght-normal.woff2?url';
import playfair from '@fontsource-variable/playfair-display/files/playfair-display-latin-wght-normal.woff2?url';
import sourceSerif from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2?url';
import fraktur from '@fontsource/unifrakturmaguntia/files/unifrakturmaguntia-latin-400-normal.woff2?url';
import type { TypePairing } from '#contract/look.ts';
import bold from './bold.css?url';
import elegant from './elegant.css?url';
import friendly from './friendly.css?url';
import traditional from './traditional.css?url';

/** The sheet that declares a pairing's faces, and the files that nearly every page needs. */
export const typefaces: Record<TypePairing, { sheet?: string; fonts: string[] }> = {
  classic: { fonts: [newsreader, franklin] },
  traditional: { sheet: traditional, fonts: [playfair, sourceSerif, franklin, fraktur] },
  elegant: { sheet: elegant, fonts: [fraunces, literata, jost] },
  bold: { sheet: bold, fonts: [oswald, sourceSerif, franklin] },
  friendly: { sheet: friendly, fonts: [bitter, atkinson] },
};

/** The languages that `styles/scripts.css` sets in the reader's own faces. */
export const setInSystemFaces = /^(?:ar|fa|he|ja|ko|ur|zh)\b/;
