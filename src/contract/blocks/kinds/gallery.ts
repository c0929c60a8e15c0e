import { t } from '../../messages.ts';
import { asStored, itsWords, kind } from '../kind.ts';
import { childrenNamed, isBlockNamed } from '../markup-node.ts';
import { nameOfPicture } from './picture.ts';

export const gallery = kind({
  read: (element) => isBlockNamed(element, 'gallery') && { count: childrenNamed(element, 'figure').length },
  feed: asStored,
  mail: 'asInFeed',
  text: itsWords,
  isProse: false,
  // Its pictures are named, or a change of their order would go unseen.
  compared({ facts: { count }, element }) {
    const names = childrenNamed(element, 'figure').map(nameOfPicture).join('; ');
    return [t('Gallery of {count, plural, one {# picture} other {# pictures}}: {names}', { count, names })];
  },
});
