import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Note, noteForm } from '#contract/calls/notes.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextArea } from '#web/ui/form/text-field.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { type Message, useUnsentText } from './use-unsent-text.ts';

interface NotesThreadProps {
  articleId: string;
  /** Reloads whatever counts the notes. */
  onSent: () => Promise<void>;
}

/** What an article's author and the editors have said to each other, and a box to say more. */
export function NotesThread({ articleId: id, onSent }: NotesThreadProps): ReactNode {
  const notes = useQuery({
    queryKey: ['notes', id],
    queryFn: () => api('GET /articles/:id/notes', { params: { id } }),
    gcTime: 0,
  });
  // verbatim: a key in the browser's storage
  const form = useUnsentText(`note ${id}`, noteForm.shape.text);

  async function send(body: Message): Promise<void> {
    await api('POST /articles/:id/notes', { params: { id }, body });
    form.setValue('text', '');
    await Promise.all([notes.refetch(), onSent()]);
  }

  return (
    <div className="space-y-4">
      {notes.isPending && <Spinner />}
      <RetryNotice title={t('Error loading the notes')} query={notes} />
      {notes.data?.length === 0 && <p className="text-sm text-muted">{t('No notes yet.')}</p>}
      {notes.data && (
        <div role="log" aria-label={t('Notes')} className="space-y-4">
          {notes.data.map((note) => (
            <Entry key={note._id} note={note} />
          ))}
        </div>
      )}
      <Form form={form} onSubmit={send} className="gap-2!">
        <TextArea
          label={t('Add a note')}
          hint={t('Only the author and the editors see notes.')}
          rows={2}
          {...form.register('text')}
        />
        <SubmitButton variant="secondary" size="small" className="self-end">
          {t('Send note')}
        </SubmitButton>
      </Form>
    </div>
  );
}

function Entry({ note }: { note: Note }): ReactNode {
  return (
    <div className="flex gap-3">
      <Avatar name={note.authorName} src={note.authorPhoto} size="small" />
      <div className="min-w-0 grow">
        <p className="small-print flex flex-wrap items-center gap-x-2">
          <bdi className="font-semibold text-ink">{note.authorName}</bdi>
          {note.isFromDesk && <Badge>{t('Editor')}</Badge>}
          <time dateTime={note.at}>{useDates().withTime(note.at)}</time>
        </p>
        <p dir="auto" className="font-serif text-lg leading-snug whitespace-pre-line">
          {note.text}
        </p>
      </div>
    </div>
  );
}
