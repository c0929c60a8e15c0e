import type { Block, BlockKind } from '#contract/front/blocks.ts';
import type { StoryForm } from '#contract/front/forms.ts';
import { type Message, msg, t } from '#contract/messages.ts';

/** What an editor can add: a story block goes by its form. */
export type BlockType = StoryForm | Exclude<BlockKind, 'stories'>;

export const blockTypes: Record<BlockType, { name: Message; about: Message }> = {
  lead: { name: msg('Great lead'), about: msg('One story across the page.') },
  followers: { name: msg('Lead with followers'), about: msg('A lead between two columns.') },
  columns: { name: msg('Columns'), about: msg('Up to four stories abreast.') },
  list: { name: msg('Headline list'), about: msg('Many headlines in little room.') },
  opinion: { name: msg('Opinion'), about: msg('Writers’ faces and headlines.') },
  pictures: { name: msg('Picture strip'), about: msg('Pictures on a dark ground.') },
  banner: { name: msg('Breaking banner'), about: msg('One line at the top of every page.') },
  appeal: { name: msg('Appeal'), about: msg('Asks readers for their support.') },
  newsletter: { name: msg('Newsletter sign-up'), about: msg('A form to join a mailing list.') },
  text: { name: msg('Free text'), about: msg('Your own paragraphs, and a button.') },
  sponsor: { name: msg('Sponsor'), about: msg('Unseen by readers who pay.') },
  hero: { name: msg('Featured stories'), about: msg('Two in turn, beside the newest.') },
  trending: { name: msg('Trending Articles'), about: msg('A carousel of the most read.') },
  latest: { name: msg('Latest Stories'), about: msg('The newest not shown above.') },
  publishers: { name: msg('Publishers'), about: msg('A directory of the publishers.') },
  plans: { name: msg('Plans'), about: msg('What readers can buy.') },
  insights: { name: msg('Reader numbers'), about: msg('Accounts and passes, counted.') },
  feedback: { name: msg('Readers’ letters'), about: msg('Published letters, and approved feedback.') },
  faq: { name: msg('Questions and answers'), about: msg('The standard ones, or your own.') },
};

export function typeOf(block: Block): BlockType {
  return block.kind === 'stories' ? block.form : block.kind;
}

export function nameOf(block: Block): string {
  return block.title || t(blockTypes[typeOf(block)].name);
}
