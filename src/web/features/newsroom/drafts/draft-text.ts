import { chosenBylines, isSameBylines } from '#contract/bylines.ts';
import { type DraftText, draftText, unchosen } from '#contract/calls/drafts.ts';
import { htmlOfPlainText } from '#web/features/base/markup/plain-text.ts';

type Version = { [Field in Exclude<keyof DraftText, keyof typeof unchosen>]: DraftText[Field] | null } & {
  articleDescription: string;
  authorId?: string | null;
};

/** A manuscript or an earlier text as the form holds it. Plain text becomes paragraphs. */
export function textOfArticle(article: Version): DraftText {
  return draftText.parse({
    ...article,
    articleBody: article.articleBody || htmlOfPlainText(article.articleDescription),
    articleImage: article.articleImage ?? '',
    imageDeleteUrl: article.imageDeleteUrl ?? '',
    ...unchosen,
    bylines: chosenBylines(article),
  });
}

/** Checkboxes report tags in the page's order, which is no change to the article. */
export function isSameText(a: DraftText, b: DraftText): boolean {
  return draftText.keyof().options.every((field) => {
    if (field === 'articleTags') return a[field].toSorted().join() === b[field].toSorted().join();
    return field === 'bylines' ? isSameBylines(a[field], b[field]) : a[field] === b[field];
  });
}
