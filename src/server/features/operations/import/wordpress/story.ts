import { t } from '#contract/messages.ts';
import type { ReadingOptions, Story } from '../items.ts';
import { decoded } from '../old-addresses.ts';
import { readDate } from '../spelled-date.ts';
import { wordsOf } from '../tidy-html.ts';
import { bodyOf } from './body.ts';
import { notesOf } from './footnotes.ts';
import { coverOf } from './media.ts';
import type { Post } from './post.ts';
import { authorsOf } from './authors.ts';
import { childrenNamed, childText, type XmlElement } from './read-channel.ts';
import { type Blog, contentOf, metaOf } from './survey.ts';

const states: Record<string, Story['state']> = {
  publish: 'live',
  future: 'scheduled',
  pending: 'pending',
  draft: 'draft',
};

/** WordPress has no paywall of its own. These are the marks that its common plugins leave in a post. */
const paywallInText =
  /<!-- wp:(?:jetpack\/paywall|premium-content\/|pmpro\/)|\[(?:restrict|membership|mepr-(?:active|show|rule)|wcm_restrict|s2If|swpm_protected)[\s\]]/;
const paywallMeta = {
  _jetpack_newsletter_access: /subscribers/,
  _is_paid: /^(?:1|on|true)$/,
  rcp_subscription_level: /./,
  _issuem_leaky_paywall_visibility: /only/,
};

function footnotesOf(item: XmlElement): string {
  try {
    const notes = footnotes.parse(JSON.parse(metaOf(item, 'footnotes')[0] || '[]'));
    return notes.length > 0
      ? `<hr><ol>${notes.map(({ content }) => `<li>${content}</li>`).join('')}</ol>`
      : '';
  } catch {
    // Another plugin's field of the same name.
    return '';
  }
}
