import { localName } from './local-name.ts';
import { t } from './messages.ts';
import { findTag, type TagLists } from './tags.ts';

/** The words above a headline: its publisher or, where publishers are hidden, its first tag. May be empty. */
export function kickerOf(
  { publisherName, articleTags: [tag] }: { publisherName: string; articleTags: string[] },
  site: TagLists & { showsPublishers: boolean },
): string {
  if (site.showsPublishers) return localName(publisherName);
  return tag ? localName(findTag(site, tag)?.label ?? tag) : '';
}

/** Tells readers who paid for a story. Empty if nobody did. */
export function sponsoredLabel({ sponsoredBy }: { sponsoredBy: string }): string {
  return sponsoredBy && t('Sponsored by {name}', { name: sponsoredBy });
}
