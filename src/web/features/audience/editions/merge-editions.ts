import type { EditionContent } from '#contract/calls/editions.ts';
import { mergeSets, mergeWriting } from '#web/features/newsroom/drafts/merge/merge-texts.ts';
import { mapThreeWays, type ThreeWays } from '#web/features/newsroom/drafts/merge/three-ways.ts';
import { isEqual } from '#web/shared/forms/merge-edits.ts';
import { parseInBrowser } from '#web/ui/blocks/parse-in-browser.ts';

/** Takes a colleague's changes into mine, as in a story. Where both have changed the same words, both wordings stay. */
export function mergeEditions(sides: ThreeWays<EditionContent>): {
  merged: EditionContent;
  clashes: boolean;
} {
  const { base, mine, theirs } = sides;
  let clashes = false;

  function words(name: 'subject' | 'preview' | 'body'): string {
    if ([base, mine].some((side) => side[name].trim() === theirs[name])) return mine[name];
    if (mine[name] === base[name]) return theirs[name];
    const merged = mergeWriting(
      mapThreeWays(sides, (side) => side[name]),
      name === 'body' ? parseInBrowser : undefined,
    );
    clashes ||= merged.clashes.length > 0;
    return merged.value;
  }

  const choice = <Name extends keyof EditionContent>(name: Name): EditionContent[Name] =>
    isEqual(mine[name], base[name]) ? theirs[name] : mine[name];

  const merged = {
    subject: words('subject'),
    preview: words('preview'),
    body: words('body'),
    articleIds: isEqual(mine.articleIds, base.articleIds)
      ? theirs.articleIds
      : mergeSets(mapThreeWays(sides, (side) => side.articleIds)),
    sponsorId: choice('sponsorId'),
    listId: choice('listId'),
    part: choice('part'),
  };
  return { merged, clashes };
}
