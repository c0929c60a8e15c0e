import { prefixed } from '#contract/language-prefix.ts';
import { t } from '#contract/messages.ts';
import { textOfArticle } from '#web/features/newsroom/drafts/draft-text.ts';
import { freshDraft } from '#web/features/newsroom/drafts/open-draft.ts';
import { isAuthorsEdit } from '#web/features/newsroom/writing/open-edit.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { notify } from '#web/ui/popups.ts';
import { readStory } from './open-story.ts';
import type { Story } from './use-story.ts';

/** Brings the article's newer text into the page. An editor who is on the approved text gets no unreviewed edit. */
export async function followArticle({ actor, article, draft, setArticle }: Story): Promise<void> {
  if (!article) return;
  const newest = await draft.autosave.followArticle(() =>
    readStory(actor, article._id, isAuthorsEdit(article)),
  );
  if (newest) setArticle(newest);
}

/** Goes on with the article that a colleague has made of the draft. What they did not have becomes an unsent edit. */
export async function followSubmission(
  { actor, draft, setArticle }: Story,
  articleId: string,
): Promise<void> {
  const article = await readStory(actor, articleId);
  const sent = await draft.autosave.followSubmission(textOfArticle(article));
  if (!sent) return;
  draft.carryOn(sent, freshDraft(actor.id, article));
  history.replaceState(history.state, '', prefixed(writeAddress({ articleId })));
  setArticle(article);
  notify(
    article.status === 'approved'
      ? t('This draft has been published. You are now editing the live story.')
      : t('This draft has been sent. You are now editing the story that it became.'),
  );
}
