import type { Editor } from '@tiptap/core';
import { type Message, msg, t } from '#contract/messages.ts';
import { fileChoices } from './files/insert-files.ts';
import { libraryChoice } from './from-library.ts';
import { storyBlocks } from './story-blocks.ts';
import { blockTools, type Tool } from './tools.ts';

export interface BlockChoice extends Tool {
  hint: Message;
}

/** What `/` offers, in this order. */
const blockChoices: BlockChoice[] = [
  { ...blockTools.heading, hint: msg('Starts a part of the story') },
  { ...blockTools.subheading, hint: msg('A smaller heading within a part') },
  { ...blockTools.picture, label: msg('Picture'), hint: msg('A photo or image with its caption') },
  libraryChoice,
  { ...blockTools.quote, hint: msg('A quotation, set apart') },
  { ...blockTools.bullets, hint: msg('Points in no order') },
  { ...blockTools.numbers, hint: msg('Steps or a ranking') },
  { ...blockTools.table, label: msg('Table'), hint: msg('Rows and columns') },
  { ...storyBlocks.gallery, hint: msg('Several photos in a grid') },
  { ...storyBlocks.libraryGallery, hint: msg('Reuse photos, with their credits') },
  { ...storyBlocks.embed, hint: msg('A YouTube video, map, chart or post') },
  ...fileChoices,
  { ...storyBlocks.pullQuote, hint: msg('A few words, set large') },
  { ...storyBlocks.factBox, hint: msg('Background beside the story') },
  { ...storyBlocks.relatedStory, hint: msg('Another story of this paper') },
  { ...storyBlocks.button, hint: msg('A link that asks to be pressed') },
  { ...storyBlocks.signUp, hint: msg('A form to join a mailing list') },
  { ...storyBlocks.footnote, hint: msg('A note on the paragraph above') },
  { ...storyBlocks.code, hint: msg('Text with its spacing kept') },
  { ...blockTools.divider, hint: msg('A rule between two parts') },
  { ...blockTools.cut, hint: msg('Where a locked story ends for others') },
];

/** Those with a word that starts as `sought` does: first by their name, then by their hint. */
export function choicesFor(sought: string, editor: Editor): BlockChoice[] {
  const fits = (words: Message): boolean => ` ${t(words).toLowerCase()}`.includes(` ${sought.toLowerCase()}`);
  const possible = blockChoices.filter(({ isPossible }) => isPossible?.(editor) ?? true);
  const named = possible.filter(({ label }) => fits(label));
  return named.length > 0 ? named : possible.filter(({ hint }) => fits(hint));
}
