import { createRequire } from 'node:module';
import { escapeUTF8 } from 'entities';
import sharp, { type OverlayOptions } from 'sharp';
import { headlineCardSize } from '#contract/headline-card.ts';
import type { TypePairing } from '#contract/look.ts';

export interface HeadlineCard {
  paperName: string;
  kicker: string;
  headline: string;
  typePairing: TypePairing;
  colours: Record<'paper' | 'ink' | 'accent', string>;
}

interface Face {
  name: string;
  file: string;
  /** As a share of the face's own line height. */
  leading: number;
}

// The pages have these as WOFF2, which sharp cannot read.
// verbatim: the names of typefaces
const faces: Record<TypePairing, Face> = {
  classic: {
    name: 'Newsreader SemiBold',
    file: 'newsreader/600SemiBold/Newsreader_600SemiBold',
    leading: 1.04,
  },
  traditional: {
    name: 'Playfair Display Bold',
    file: 'playfair-display/700Bold/PlayfairDisplay_700Bold',
    leading: 0.84,
  },
  elegant: { name: 'Fraunces', file: 'fraunces/400Regular/Fraunces_400Regular', leading: 0.9 },
  bold: { name: 'Oswald SemiBold', file: 'oswald/600SemiBold/Oswald_600SemiBold', leading: 0.78 },
  friendly: { name: 'Bitter Bold', file: 'bitter/700Bold/Bitter_700Bold', leading: 0.92 },
};

const { width, height } = headlineCardSize;
const margin = 72;
const column = width - 2 * margin;
const headlineSizes = [128, 112, 96, 84, 72, 60, 50, 42, 34];
const headlineRoom = { top: 140, height: 350 };

/** Takes a `HeadlineCard` as JSON. The headline is set in the largest size that fits. */
export async function drawHeadline(json: Buffer): Promise<Buffer> {
  const { paperName, kicker, headline, typePairing, colours } = JSON.parse(json.toString()) as HeadlineCard;
  const face = faces[typePairing];
  const rule = (top: number, thickness: number, background: string): OverlayOptions => ({
    input: { create: { width: column, height: thickness, channels: 3, background } },
    left: margin,
    top,
  });
  const over = kicker && (await fitted(kicker, face, colours.accent, [36, 26, 18], 50));
  const title = await fitted(headline, face, colours.ink, headlineSizes, headlineRoom.height);
  const under = await fitted(paperName, face, colours.ink, [44, 30, 20], 60);
  return sharp({ create: { width, height, channels: 3, background: colours.paper } })
    .composite([
      rule(52, 10, colours.accent),
      ...(over ? [{ input: over.input, left: margin, top: 84 }] : []),
      {
        input: title.input,
        left: margin,
        top: headlineRoom.top + Math.floor((headlineRoom.height - title.height) / 2),
      },
      rule(516, 2, colours.ink),
      { input: under.input, left: margin, top: 542 },
    ])
    .png()
    .toBuffer();
}

async function fitted(
  words: string,
  face: Face,
  colour: string,
  [size, ...smaller]: number[],
  room: number,
): Promise<{ input: Buffer; height: number }> {
  const text = {
    // verbatim: Pango's markup.
    text: `<span foreground="${colour}" line_height="${face.leading}">${escapeUTF8(words)}</span>`,
    font: `${face.name} ${size}`,
    fontfile: createRequire(import.meta.url).resolve(`@expo-google-fonts/${face.file}.ttf`),
    width: column,
    wrap: 'word-char',
    rgba: true,
  } as const;
  const { data, info } = await sharp({ text }).png().toBuffer({ resolveWithObject: true });
  if (info.height > room && smaller.length > 0) return fitted(words, face, colour, smaller, room);
  return { input: data, height: info.height };
}
