import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { type ArticleField, fieldNames } from '#contract/article-fields.ts';
import type { Manuscript } from '#contract/calls/articles.ts';
import type { DraftText } from '#contract/calls/drafts.ts';
import { prefixed } from '#contract/language-prefix.ts';
import { msg, t } from '#contract/messages.ts';
import { ApiError } from '#web/api/send.ts';
import { whyUnfinished } from '#web/features/base/markup/unfinished-blocks.tsx';
import { freshDraft } from '#web/features/newsroom/drafts/open-draft.ts';
import { sayNotPublished } from '#web/features/newsroom/writing/publish-button.tsx';
import { explainConflict, type Original, saveEdit } from '#web/features/newsroom/writing/save-edit.ts';
import { submitText } from '#web/features/newsroom/writing/submit-text.ts';
import { type Dates, useDates } from '#web/shared/formats/dates.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { notify } from '#web/ui/popups.ts';
import { useSubmit } from '#web/ui/use-submit.ts';
import { followArticle } from './follow-story.ts';
import { readStory } from './open-story.ts';
import { actionsFor, type StoryAction, type StoryActions } from './story-actions.ts';
import type { Story } from './use-story.ts';

export interface Sending {
  actions: StoryActions;
  send: (action: StoryAction) => Promise<void>;
  isBusy: boolean;
  failure: string | undefined;
  /** A newer version was refused once, and the next press replaces it. */
  isReplacing: boolean;
  isMinor: boolean;
  setMinor: (isMinor: boolean) => void;
}

interface Sent {
  id: string;
  text: DraftText;
  isUnchanged: boolean;
}

const replace = msg('Replace the Newer Version');

/** Saves the story as an article, and goes on with it where the writer is. */
export function useSending(story: Story, showField: (name: ArticleField) => void): Sending {
  const { actor, form, draft, article, editor } = story;
  const navigate = useNavigate();
  const dates = useDates();
  const [newer, setNewer] = useState<Original>();
  const [isMinor, setMinor] = useState(false);
  const isTimed = useWatch({ control: form.control, name: 'publishAt', compute: Boolean });
  const [main, ...others] = actionsFor(article, actor, isTimed);

  const { submit, isBusy, failure } = useSubmit(async (action: StoryAction) => {
    const unfinished = editor && whyUnfinished(editor);
    if (unfinished) throw new Error(t(unfinished));
    await form.handleSubmit(
      () => save(action).catch(markFields),
      (errors) => showFirst(Object.keys(errors)),
    )();
  });

  async function save(action: StoryAction): Promise<void> {
    const { articleVersion } = draft.autosave;
    const sent = await draft
      .submit((text, draftId, seen) => store(text, draftId, action, seen))
      .catch((error: unknown) => explain(error, articleVersion));
    // The story is saved, so a failure from here on must not say otherwise.
    const saved = await readStory(actor, sent.id).catch((error: unknown) => {
      const isDemoted = error instanceof ApiError && error.status === 403;
      if (isDemoted) sayNotPublished();
      else notify(t('The story is saved.'), 'success');
      void navigate(isDemoted ? '/myArticles' : writeAddress({ articleId: sent.id }), { replace: true });
    });
    if (!saved) return;
    draft.carryOn(sent.text, freshDraft(actor.id, saved));
    history.replaceState(history.state, '', prefixed(writeAddress({ articleId: saved._id })));
    story.setArticle(saved);
    setNewer(undefined);
    setMinor(false);
    // A toast would cover the button's menu and the top of the panel.
    if (sent.isUnchanged) notify(t('Nothing has changed, so there was nothing to save.'));
    else notify(outcome(saved, article, dates), 'success');
  }

  async function store(
    text: DraftText,
    draftId: string,
    action: StoryAction,
    draftVersion?: number,
  ): Promise<Sent> {
    const publish = action.publishes;
    if (!article)
      return {
        id: (await submitText(text, draftId, publish, draftVersion)).insertedId,
        text,
        isUnchanged: false,
      };
    const original = newer ?? { article, version: draft.autosave.articleVersion ?? article.version };
    const { modifiedCount, version } = await saveEdit(original, text, draftId, {
      publish,
      isMinor,
      articleImage: text.articleImage,
      ...(action.dropsTime && { publishAt: null }),
    });
    return { id: article._id, text, isUnchanged: modifiedCount === 0 && version === original.version };
  }

  async function explain(error: unknown, sentOver: number | null): Promise<never> {
    if (!article) throw error;
    if (error instanceof ApiError && error.code === 'stale-version') await mergeNewer(sentOver);
    // The bar must show what a colleague has decided meanwhile.
    if (error instanceof ApiError && (error.status === 409 || error.code === 'in-the-bin'))
      await story.reread();
    return explainConflict(error, { article, actor, draft, onNewer: setNewer });
  }

  /** Throws once the newer text is merged in. Only if that cannot be done is it offered for replacing. */
  async function mergeNewer(sentOver: number | null): Promise<void> {
    await followArticle(story).catch(() => undefined);
    draft.arrivals.insistOnLooking();
    if (draft.autosave.articleVersion !== sentOver)
      throw new Error(t('Nothing was sent, because the story had just been saved elsewhere. Send it again.'));
  }

  function markFields(error: unknown): void {
    const errors = error instanceof ApiError ? error.errors : {};
    const named = fieldNames.filter((name) => errors[name]);
    for (const name of named) form.setError(name, { message: errors[name] });
    if (named.length === 0) throw error;
    showFirst(named);
  }

  function showFirst(names: string[]): void {
    const first = fieldNames.find((name) => names.includes(name));
    if (first) showField(first);
  }

  const actions: StoryActions = newer ? [{ ...main, label: replace }] : [main, ...others];
  return { actions, send: submit, isBusy, failure, isReplacing: newer !== undefined, isMinor, setMinor };
}

/** From the state that the story now has, which a colleague may have had a hand in. */
function outcome(saved: Manuscript, before: Manuscript | undefined, dates: Dates): string {
  if (saved.status === 'pending' || (saved.revisionStatus && saved.version !== saved.shownVersion))
    return t('Saved. It waits for the desk.');
  if (saved.publishAt)
    return t('The article goes live on {time}.', { time: dates.withTime(saved.publishAt) });
  if (saved.status !== 'approved') return t('Saved. Readers cannot see it.');
  return before?.status === 'approved'
    ? t('Updated. Readers can see it now.')
    : t('Published. Readers can see it now.');
}
