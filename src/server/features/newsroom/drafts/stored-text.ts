import { plainFields, type SpecialField } from '#contract/article-fields.ts';
import { blankText, draftText, type DraftText, keptText } from '#contract/calls/drafts.ts';
import { fileIdsIn } from '#contract/files.ts';
import { countWords, wordsIn } from '#contract/plain-text.ts';
import { plainTextOf, sanitiseDraft } from '#server/features/base/markup/html.ts';
import { pictureIdsIn } from '#server/features/base/pictures/picture-places.ts';

/** A draft's text as its row and its history hold it. Equal texts have equal `json`. */
export interface StoredText {
  json: string;
  words: number;
}

export const blankStored: StoredText = { json: JSON.stringify(blankText), words: 0 };

/** About a sentence. */
const manyWords = 12;

/** Null for a field that is chosen, not written. */
const wordsOf: Record<SpecialField, ((text: DraftText) => string) | null> = {
  articleTitle: (text) => text.articleTitle,
  articleBody: (text) => plainTextOf(text.articleBody),
  articleImage: null,
  imageDeleteUrl: null,
  publisherName: null,
  articleTags: null,
  access: null,
  slug: null,
  postedDate: null,
  publishAt: null,
  bylines: null,
  isLiveBlog: null,
  language: null,
  translationOf: null,
  translatedFrom: null,
};

export function toStored(text: DraftText): StoredText {
  const articleBody = sanitiseDraft(text.articleBody);
  return {
    json: JSON.stringify(draftText.parse({ ...text, articleBody })),
    words: countWords(plainTextOf(articleBody)),
  };
}

export function fromStored({ json }: Pick<StoredText, 'json'>): DraftText {
  return keptText.parse(JSON.parse(json));
}

/** Whether going from one text to the next drops a picture or a file, many words, or most of a field. */
export function losesMuch(earlier: StoredText, later: StoredText): boolean {
  const uploads = [...pictureIdsIn(earlier.json), ...fileIdsIn(earlier.json)];
  if (uploads.some((id) => !later.json.includes(id))) return true;
  const [before, after] = [fromStored(earlier), fromStored(later)];
  return (
    plainFields.some((name) => dropsWords(before[name], after[name])) ||
    Object.values(wordsOf).some((read) => read && dropsWords(read(before), read(after)))
  );
}

/** Words are matched one by one, since text that is typed over is lost although the length stays. */
function dropsWords(before: string, after: string): boolean {
  if (after.startsWith(before)) return false;
  const left = new Map<string, number>();
  for (const word of wordsIn(after)) left.set(word, (left.get(word) ?? 0) + 1);
  const words = wordsIn(before);
  let dropped = 0;
  for (const word of words) {
    const count = left.get(word) ?? 0;
    if (count === 0) dropped++;
    else left.set(word, count - 1);
  }
  return dropped >= manyWords || dropped > words.length / 2;
}
