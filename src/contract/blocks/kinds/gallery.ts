import { t } from '../../messages.ts';
import { asStored, itsWords, kind } from '../kind.ts';
import { childrenNamed, isBlockNamed } from '../markup-node.ts';

export const gallery = kind({
  read: (element) => isBlockNamed(element, 'gallery') && { count: childrenNamed(element, 'figure').length },
  feed: asStored,
  mail: 'asInFeed',
  text: itsWords,
  isProse: false,
  compared: ({ facts: { count } }) => [
    t('Gallery of {count, plural, one {# picture} other {# pictures}}', { count }),
  ],
});
