import { t } from '../../messages.ts';
import { itsWords, kind } from '../kind.ts';
import { linkWithCaption, readLinkFigure } from '../link-figure.ts';

export const embed = kind({
  read: (element) => readLinkFigure(element, 'embed'),
  feed: ({ facts, children }) => [linkWithCaption(facts, children)],
  mail: 'asInFeed',
  text: itsWords,
  isProse: false,
  compared: ({ facts: { label, href } }) => [t('Embed: “{label}” at {href}', { label, href })],
});
