import { createRequire } from 'node:module';
import { escapeUTF8 } from 'entities';
import sharp, { type OverlayOptions } from 'sharp';
import { headlineCardSize } from '#contract/headline-card.ts';

export interface HeadlineCard {
  paperName: string;
  kicker: string;
  headline: string;
  colours: Record<'paper' | 'ink' | 'accent', string>;
}

const { width, height } = headlineCardSize;
const margin = 72;
const column = width - 2 * margin;
/** The pages have this typeface as WOFF2, which sharp cannot read. */
const fontFile = '@expo-google-fonts/newsreader/600SemiBold/Newsreader_600SemiBold.ttf';
const headlineSizes = [128, 112, 96, 84, 72, 60, 50, 42, 34];
const headlineRoom = { top: 140, height: 350 };

/** Takes a `HeadlineCard` as JSON. The headline is set in the largest size that fits. */
export async function drawHeadline(json: Buffer): Promise<Buffer> {
  const { paperName, kicker, headline, colours } = JSON.parse(json.toString()) as HeadlineCard;
  const rule = (top: number, thickness: number, background: string): OverlayOptions => ({
    input: { create: { width: column, height: thickness, channels: 3, background } },
    left: margin,
    top,
  });
  const over = await fitted(kicker, colours.accent, [36, 26, 18], 50);
  const title = await fitted(headline, colours.ink, headlineSizes, headlineRoom.height);
  const under = await fitted(paperName, colours.ink, [44, 30, 20], 60);
  return sharp({ create: { width, height, channels: 3, background: colours.paper } })
    .composite([
      rule(52, 10, colours.accent),
      { input: over.input, left: margin, top: 84 },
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
  colour: string,
  [size, ...smaller]: number[],
  room: number,
): Promise<{ input: Buffer; height: number }> {
  const text = {
    // verbatim: Pango's markup.
    text: `<span foreground="${colour}" line_height="1.04">${escapeUTF8(words)}</span>`,
    // verbatim: the name of a typeface
    font: `Newsreader SemiBold ${size}`,
    fontfile: createRequire(import.meta.url).resolve(fontFile),
    width: column,
    wrap: 'word-char',
    rgba: true,
  } as const;
  const { data, info } = await sharp({ text }).png().toBuffer({ resolveWithObject: true });
  if (info.height > room && smaller.length > 0) return fitted(words, colour, smaller, room);
  return { input: data, height: info.height };
}
