import { t } from '../../messages.ts';
import { itsWords, kind } from '../kind.ts';
import { asLinkWithCaption, readLinkFigure } from '../link-figure.ts';

export const video = kind({
  read: (element) => readLinkFigure(element, 'video'),
  feed: asLinkWithCaption,
  mail: 'asInFeed',
  text: itsWords,
  isProse: false,
  compared: ({ facts: { label, href } }) => [t('Video: “{label}” at {href}', { label, href })],
});
