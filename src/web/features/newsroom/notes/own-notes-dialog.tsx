import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { useArticleInAddress } from './notes-link.tsx';
import { NotesThread } from './notes-thread.tsx';

/** The thread that `?notes=` names. Its article may be on another page than `listed`. */
export function OwnNotesDialog({ listed }: { listed: DeskCard[] }): ReactNode {
  const { id, close } = useArticleInAddress('notes');
  const { revalidate } = useRevalidator();
  if (!id) return null;
  return (
    <Dialog
      title={t('Notes')}
      description={listed.find(({ _id }) => _id === id)?.articleTitle}
      onClose={close}
    >
      <NotesThread key={id} articleId={id} onSent={revalidate} />
    </Dialog>
  );
}
