import type { Editor } from '@tiptap/core';
import { createContext, use } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { Me } from '#contract/calls/accounts.ts';
import type { Manuscript } from '#contract/calls/articles.ts';
import type { Actor } from '#contract/permissions.ts';
import type { ArticleValues } from '#web/features/newsroom/drafts/article-values.ts';
import type { OpenDraft } from '#web/features/newsroom/drafts/use-draft.ts';
import type { StoryTarget } from '#web/shared/site/write-address.ts';

export interface Story {
  me: Me;
  actor: Actor;
  /** Watch only the fields that are needed, or the part renders again as the text is typed. */
  form: UseFormReturn<ArticleValues>;
  /** Each save of the story closes its draft and begins another, with another id. */
  draft: OpenDraft;
  /** Undefined until the story is first published or sent to the desk. */
  article: Manuscript | undefined;
  setArticle: (article: Manuscript) => void;
  /** Undefined until its script has arrived. */
  editor: Editor | undefined;
  publisherNames: string[];
  /** Reads the article's state again. The text on the page stays as it is. */
  reread: () => Promise<void>;
  /** Opens another text in place of this one. */
  reopen: (target: StoryTarget) => void;
}

export const StoryContext = createContext<Story | undefined>(undefined);

/** The story that is open, for any part of the story editor. */
export function useStory(): Story {
  const story = use(StoryContext);
  // verbatim: for programmers
  if (!story) throw new Error('useStory needs an open story.');
  return story;
}
