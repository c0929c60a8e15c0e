import { withoutAddresses } from '#contract/bylines.ts';
import { slugOf } from '#server/features/base/addresses/slug-of.ts';
import type { Author, Story } from '../items.ts';
import { decoded } from '../old-addresses.ts';
import { wordsOf } from '../tidy-html.ts';
import { childrenNamed, childText, type XmlElement } from './read-channel.ts';
import type { Blog } from './survey.ts';

/** WordPress knows one author. Its plugins for several list them as terms, and the post's own then only keyed it in. */
export function authorsOf(item: XmlElement, blog: Blog): Pick<Story, 'authors' | 'owner'> {
  const login = childText(item, 'dc:creator');
  const creator = login ? (blog.authors.get(login) ?? { name: wordsOf(login) }) : undefined;
  const authors = childrenNamed(item, 'category')
    .filter(({ attributes }) => attributes.domain === 'author')
    .map((term) => (creator && standsFor(term, login, creator) ? creator : authorBehind(term, blog)));
  if (authors.every((author) => author === creator)) return { authors: creator ? [creator] : [] };
  return { authors, owner: creator };
}

function authorBehind(term: XmlElement, { authors, guests }: Blog): Author {
  const guest = guests.get(slugIn(term));
  if (guest) return authors.get(guest.linkedLogin) ?? { name: guest.name, isGuest: true };
  const account = [...authors].find(([login, author]) => standsFor(term, login, author));
  return account?.[1] ?? { name: wordsOf(term.text), isGuest: true };
}

function standsFor(term: XmlElement, login: string, { name }: Author): boolean {
  const written = wordsOf(term.text);
  return (
    written === login || slugIn(term) === slugOf(login) || (withoutAddresses(name) !== '' && written === name)
  );
}

function slugIn({ attributes }: XmlElement): string {
  return decoded(attributes.nicename ?? '').replace(/^cap-/, '');
}
