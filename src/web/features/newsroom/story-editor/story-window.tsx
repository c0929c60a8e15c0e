import type { Editor } from '@tiptap/core';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { type FieldError, get, useFormState } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { t } from '#contract/messages.ts';
import { useDraftAddress } from '#web/features/newsroom/drafts/draft-address.ts';
import type { OpenedDraft } from '#web/features/newsroom/drafts/open-draft.ts';
import { useDraft } from '#web/features/newsroom/drafts/use-draft.ts';
import { isAuthorsEdit } from '#web/features/newsroom/writing/open-edit.ts';
import { writeAddress, writePath } from '#web/shared/site/write-address.ts';
import { FieldErrorContext } from '#web/ui/form/field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { SkipLink } from '#web/ui/skip-link.tsx';
import { BesideStory } from './margin/beside-story.tsx';
import { StoryMargin } from './margin/story-margin.tsx';
import { readStory } from './open-story.ts';
import { SidePanel } from './side-panel.tsx';
import { StoryNotices } from './story-notices.tsx';
import { StorySheet } from './story-sheet.tsx';
import { storyValues } from './story-values.ts';
import { TopBar } from './top-bar.tsx';
import { OriginalPane } from './translation/original-pane.tsx';
import { usePanel } from './use-panel.ts';
import { useSending } from './use-sending.ts';
import { type Story, StoryContext } from './use-story.ts';

type StoryWindowProps = Pick<Story, 'me' | 'actor' | 'publisherNames'> & { opened: OpenedDraft };

/** It is no `<form>`: Enter in a field must not publish, and its parts may have forms of their own. */
export function StoryWindow({ opened, ...given }: StoryWindowProps): ReactNode {
  const navigate = useNavigate();
  const form = useZodForm(storyValues, opened.text);
  const { errors } = useFormState({ control: form.control });
  const draft = useDraft(form, opened);
  const [article, setArticle] = useState(opened.article);
  const [editor, setEditor] = useState<Editor>();
  const story: Story = {
    ...given,
    form,
    draft,
    article,
    setArticle,
    editor,
    async reread() {
      if (article) setArticle(await readStory(given.actor, article._id, isAuthorsEdit(article)));
    },
    reopen: (target) => void navigate(writeAddress(target), { replace: true }),
  };
  const panel = usePanel();
  const sending = useSending(story, panel.showField);
  useDraftAddress(writePath, draft);

  function followShortcut(event: KeyboardEvent<HTMLElement>): void {
    const { key, target, currentTarget } = event;
    const isOwn = target instanceof Element && currentTarget.contains(target) && !target.closest('form');
    if (!isOwn || !(event.ctrlKey || event.metaKey) || (key !== 'Enter' && key !== 's')) return;
    event.preventDefault();
    if (event.repeat) return;
    void (key === 's' ? draft.autosave.flush() : sending.send(sending.actions[0]));
  }

  return (
    <StoryContext value={story}>
      <FieldErrorContext value={(name) => get<unknown, FieldError | undefined>(errors, name)?.message}>
        <div data-story-window onKeyDownCapture={followShortcut}>
          <SkipLink />
          <StoryMargin isPanelOpen={panel.isOpen}>
            <TopBar sending={sending} panel={panel} />
            <main id="content" tabIndex={-1} className="flex items-start">
              <h1 className="sr-only">{t('Story editor')}</h1>
              <div
                inert={panel.coversStory}
                className="min-w-0 grow px-4 pt-6 pb-[30svh] sm:px-14 md:pt-12 lg:flex lg:items-start lg:gap-x-14"
              >
                <OriginalPane />
                <BesideStory>
                  <StoryNotices failure={sending.failure} />
                  <StorySheet
                    onEditor={setEditor}
                    onChoosePublisher={() => panel.showField('publisherName')}
                  />
                </BesideStory>
              </div>
              <SidePanel panel={panel} />
            </main>
          </StoryMargin>
        </div>
      </FieldErrorContext>
    </StoryContext>
  );
}
