import type { ReactNode } from 'react';
import { useRevalidator, useSearchParams } from 'react-router';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { NotesThread } from './notes-thread.tsx';

/** The thread that `?notes=` names. Its article may be on another page than `listed`. */
export function OwnNotesDialog({ listed }: { listed: DeskCard[] }): ReactNode {
  const [query, setQuery] = useSearchParams();
  const { revalidate } = useRevalidator();
  const id = query.get('notes');
  if (!id) return null;

  function close(): void {
    const rest = new URLSearchParams(query);
    rest.delete('notes');
    setQuery(rest, { replace: true, preventScrollReset: true });
  }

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
