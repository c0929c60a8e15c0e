import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { PreviewLinkControls } from './preview-link-controls.tsx';
import { nameOf } from './use-colleagues.ts';
import { useStory } from './use-story.ts';

/** A live story has its own address, and the desk can open it. */
export function ShareButton(): ReactNode {
  const { article } = useStory();
  const [isOpen, setOpen] = useState(false);
  if (article?.status === 'approved') return null;
  return (
    <>
      <IconButton
        label={t('Share|let a colleague into a draft')}
        className="-ms-2 flex-none md:-me-2"
        onClick={() => setOpen(true)}
      >
        <UserPlus size={20} />
      </IconButton>
      <Dialog title={t('Share This Story')} open={isOpen} closesOnOutsideClick onClose={() => setOpen(false)}>
        <Ways />
      </Dialog>
    </>
  );
}

function Ways(): ReactNode {
  const story = useStory();
  const { article, draft } = story;
  if (!article && draft.phase === 'untouched')
    return <Notice>{t('There is nothing to share yet. Write a headline or a first line.')}</Notice>;

  /** The server can share only what it has. */
  async function save(): Promise<void> {
    await draft.autosave.flush();
    if (!article && !['saved', 'saving'].includes(draft.autosave.state.phase))
      throw new Error(t('Your present text is not on the server yet, so it was not shared.'));
  }

  return (
    <div className="flex flex-col gap-6">
      {!article && (
        <Way title={t('With the desk')}>
          <DeskSharing save={save} />
        </Way>
      )}
      <Way title={t('By a preview link')}>
        <p>
          {article
            ? t(
                'Anybody who has the link can read the story, without an account. It leaves out changes that are still kept as a draft.',
              )
            : t('Anybody who has the link can read the draft as it was last saved, without an account.')}
        </p>
        <PreviewLinkControls story={nameOf(story)} save={save} />
      </Way>
    </div>
  );
}

function Way({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="flex flex-col gap-3 border-t pt-4 text-sm">
      <h3 className="headline text-xl">{title}</h3>
      {children}
    </section>
  );
}

function DeskSharing({ save }: { save: () => Promise<void> }): ReactNode {
  const { autosave, draftId, isShared, sharedBy } = useStory().draft;
  if (sharedBy)
    return (
      <p>{t('{name} has shared this draft with the desk, and stays its author.', { name: sharedBy.name })}</p>
    );

  async function toggle(): Promise<void> {
    const params = { id: draftId };
    if (!isShared) await save();
    await api(isShared ? 'DELETE /drafts/:id/sharing' : 'PUT /drafts/:id/sharing', { params });
    autosave.setSharing({ isShared: !isShared });
    if (isShared) await autosave.followDraft();
  }

  return (
    <>
      <p role="status">
        {isShared
          ? t('Editors can open, change and publish this draft. You stay its author.')
          : t('No editor can open this draft. Share it, and they are told and can work on it with you.')}
      </p>
      <ActionButton variant={isShared ? 'secondary' : 'primary'} className="self-start" action={toggle}>
        {isShared ? t('Stop sharing') : t('Share with the desk')}
      </ActionButton>
    </>
  );
}
