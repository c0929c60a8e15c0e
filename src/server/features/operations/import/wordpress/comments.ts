import { t } from '#contract/messages.ts';
import type { OldComment } from '../items.ts';
import { readDate } from '../spelled-date.ts';
import { wordsOf } from '../tidy-html.ts';
import { childrenNamed, childText, type XmlElement } from './read-channel.ts';

/** A writer's e-mail address, IP address and website are never read. */
export function commentsOf(item: XmlElement, timeZone: string): OldComment[] {
  return childrenNamed(item, 'wp:comment').map((comment) => {
    const field = (name: string): string => childText(comment, `wp:comment_${name}`);
    return {
      id: field('id'),
      parentId: field('parent').replace(/^0$/, ''),
      name: wordsOf(field('author')),
      html: field('content'),
      date: readDate(field('date_gmt'), { timeZone: 'UTC' }) ?? readDate(field('date'), { timeZone }),
      leftOutBecause: causeToLeaveOut(field('approved'), field('type')),
    };
  });
}

function causeToLeaveOut(approval: string, type: string): string | undefined {
  if (approval === 'spam') return t('Comments marked as spam are left out.');
  if (approval.includes('trash')) return t('Comments in the bin are left out.');
  if (type === 'pingback' || type === 'trackback') return t('Pingbacks and trackbacks are left out.');
  // Editors' notes and shops' records lie in the same table, approved and never shown.
  if (type !== '' && type !== 'comment')
    return t('Notes and plugins’ records among the comments are left out.');
  return approval === '1' ? undefined : t('Comments that were pending are left out.');
}
