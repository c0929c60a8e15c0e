import { t } from '../../messages.ts';
import { itsWords, kind } from '../kind.ts';
import { isBlockNamed, markup, wordsOf } from '../markup-node.ts';

export const factBox = kind<object>({
  read: (element) => isBlockNamed(element, 'facts') && {},
  // Feed readers and mail programs drop an `aside`, or run it into the text.
  feed: ({ element, children }) => [
    markup('div', { dir: element.attributes.dir }, markup('hr', {}), children, markup('hr', {})),
  ],
  mail: 'asInFeed',
  text: itsWords,
  isProse: false,
  compared: ({ element }) => [t('Fact box: “{text}”', { text: wordsOf(element) })],
});
