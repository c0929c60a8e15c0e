import type { SitePage } from '#contract/calls/pages.ts';
import { blankPageVersion } from '#contract/footer.ts';

export function isPublic({ isDraft, text, html }: SitePage): boolean {
  return !isDraft && Boolean(text || html);
}

/** False for one of the standard footer's places that nobody has written. */
export function isStored({ version }: SitePage): boolean {
  return version !== blankPageVersion;
}
