import { t } from '../../messages.ts';
import { itsWords, kind } from '../kind.ts';
import { asLinkWithCaption, readLinkFigure } from '../link-figure.ts';

export const documentFile = kind({
  read: (element) => readLinkFigure(element, 'document'),
  feed: asLinkWithCaption,
  mail: 'asInFeed',
  text: itsWords,
  isProse: false,
  compared: ({ facts: { label, href } }) => [t('Document: “{label}” at {href}', { label, href })],
});
