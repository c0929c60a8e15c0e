import { t } from '../../messages.ts';
import { asStored, itsWords, kind } from '../kind.ts';
import { isBlockNamed, wordsOf } from '../markup-node.ts';

export const pullQuote = kind<object>({
  read: (element) => isBlockNamed(element, 'pull') && {},
  feed: asStored,
  mail: 'asInFeed',
  text: itsWords,
  isProse: false,
  compared: ({ element }) => [t('Pull quote: “{text}”', { text: wordsOf(element) })],
});
