import { t } from '../../messages.ts';
import { itsWords, kind } from '../kind.ts';
import { readLoneLink } from '../lone-link.ts';
import { markup } from '../markup-node.ts';

// verbatim: CSS
const style = 'display:inline-block;padding:12px 22px;border:1px solid;font-weight:bold;text-decoration:none';

export const button = kind({
  read: (element) => readLoneLink(element, 'button'),
  feed: ({ facts: { href, label } }) => [markup('p', {}, markup('a', { href }, markup('strong', {}, label)))],
  mail: ({ facts: { href, label } }) => [markup('p', {}, markup('a', { href, style }, label))],
  text: itsWords,
  isProse: false,
  compared: ({ facts: { label, href } }) => [t('Button: “{label}” to {href}', { label, href })],
});
