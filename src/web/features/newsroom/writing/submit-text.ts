import type { Answer } from '#contract/api.ts';
import type { DraftText } from '#contract/calls/drafts.ts';
import { api } from '#web/api/api.ts';

/** Makes an article of a draft. */
export function submitText(
  text: DraftText,
  draftId: string,
  publish: boolean,
  draftVersion?: number,
): Promise<Answer<'POST /articles'>> {
  return api('POST /articles', {
    body: {
      ...text,
      imageDeleteUrl: text.imageDeleteUrl || undefined,
      access: text.access || undefined,
      isLiveBlog: text.isLiveBlog || undefined,
      draftId,
      draftVersion,
      publish,
    },
  });
}
