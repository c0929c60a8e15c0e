import { t } from '../../messages.ts';
import { itsWords, kind } from '../kind.ts';
import { asLinkWithCaption, readLinkFigure } from '../link-figure.ts';

export const audio = kind({
  read: (element) => readLinkFigure(element, 'audio'),
  feed: asLinkWithCaption,
  mail: 'asInFeed',
  text: itsWords,
  isProse: false,
  compared: ({ facts: { label, href } }) => [t('Audio: “{label}” at {href}', { label, href })],
});
