import type { Kind } from './kind.ts';
import { audio } from './kinds/audio.ts';
import { button } from './kinds/button.ts';
import { code } from './kinds/code.ts';
import { documentFile } from './kinds/document.ts';
import { embed } from './kinds/embed.ts';
import { factBox } from './kinds/fact-box.ts';
import { footnotes, note, noteMark, wayBack } from './kinds/footnotes.ts';
import { gallery } from './kinds/gallery.ts';
import { caption, figure, picture } from './kinds/picture.ts';
import { pullQuote } from './kinds/pull-quote.ts';
import { relatedStory } from './kinds/related-story.ts';
import { signUp } from './kinds/sign-up.ts';
import { cut, heading, list, plain, quotation, table } from './kinds/text.ts';
import { video } from './kinds/video.ts';

/** The first kind that reads an element has it, so a narrow kind stands before a wider one. */
const kinds = {
  gallery,
  embed,
  document: documentFile,
  audio,
  video,
  figure,
  picture,
  caption,
  pullQuote,
  quotation,
  factBox,
  relatedStory,
  button,
  signUp,
  footnotes,
  note,
  noteMark,
  wayBack,
  list,
  code,
  heading,
  cut,
  table,
  plain,
};

export type BlockKind = keyof typeof kinds;

export type FactsOf<Name extends BlockKind> = Exclude<ReturnType<(typeof kinds)[Name]['read']>, false>;

export const blockKinds: { [Name in BlockKind]: Kind<FactsOf<Name>> } = kinds;
