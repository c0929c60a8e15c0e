import { isSignUpPath } from '../../lists.ts';
import { t } from '../../messages.ts';
import { itsWords, kind } from '../kind.ts';
import { type LoneLink, readLoneLink } from '../lone-link.ts';
import { markup } from '../markup-node.ts';

/** A form on the page. It is stored as a link to the newsletters' page, which is what it is elsewhere. */
export const signUp = kind<LoneLink>({
  read(element) {
    const link = readLoneLink(element, 'signup');
    return link && isSignUpPath(link.href) && link;
  },
  feed: ({ facts: { href, label } }) => [markup('p', {}, markup('a', { href }, label))],
  mail: 'asInFeed',
  text: itsWords,
  isProse: false,
  compared: ({ facts: { label } }) => [t('Newsletter sign-up: “{label}”', { label })],
});
