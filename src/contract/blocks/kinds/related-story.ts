import { articleNamedBy } from '../../addresses.ts';
import { t } from '../../messages.ts';
import { kind } from '../kind.ts';
import type { Linked, LinkedStory } from '../linked.ts';
import { type LoneLink, readLoneLink } from '../lone-link.ts';
import { markup } from '../markup-node.ts';

/** Only a story of this paper can be one. The stored headline is for programs that know no blocks. */
export const relatedStory = kind<LoneLink>({
  read(element) {
    const link = readLoneLink(element, 'related');
    return link && articleNamedBy(link.href) !== undefined && link;
  },
  feed({ facts }, { linked }) {
    const story = liveStory(facts, linked);
    if (!story) return [];
    const headline = t('Related: {title}', { title: story.articleTitle });
    return [markup('p', {}, markup('a', { href: story.path }, headline))];
  },
  mail: 'asInFeed',
  // The text is stored, and would go on naming a story that was taken down.
  text: () => '',
  isProse: false,
  compared: ({ facts: { label, href } }) => [t('Related story: “{label}” at {href}', { label, href })],
});

export function liveStory({ href }: { href: string }, linked: Linked | undefined): LinkedStory | undefined {
  return linked?.stories.find((story) => story.href === href);
}
