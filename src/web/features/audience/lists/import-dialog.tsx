import { type ReactNode, useRef, useState } from 'react';
import { useRevalidator } from 'react-router';
import { z } from 'zod';
import { type DeskList, listIdField } from '#contract/calls/lists.ts';
import { type ImportOutcome, importTerms } from '#contract/calls/subscribers.ts';
import { listLimits, subscriberFileTooLarge } from '#contract/lists.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { ListOptions } from './list-options.tsx';

const schema = importTerms.extend({ id: listIdField, dateOrder: z.enum(['', 'dmy', 'mdy']) });

interface ImportDialogProps {
  lists: DeskList[];
  listId: string | undefined;
  onClose: () => void;
}

export function ImportDialog({ lists, listId, onClose }: ImportDialogProps): ReactNode {
  const running = lists.filter(({ isRetired }) => !isRetired);
  const form = useZodForm(schema, {
    id: running.find(({ _id }) => _id === listId)?._id ?? '',
    consent: '',
    dateOrder: '',
  });
  const fileField = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<ImportOutcome>();
  const { revalidate } = useRevalidator();

  async function send({ id, consent, dateOrder }: z.output<typeof schema>): Promise<void> {
    const file = fileField.current?.files?.[0];
    if (!file) throw new ApiError({ status: 400, detail: t('Choose a CSV file.') });
    if (file.size > listLimits.importBytes)
      throw new ApiError({ status: 413, detail: t(subscriberFileTooLarge) });
    const query = { consent, dateOrder: dateOrder || undefined };
    const answer = await api('PATCH /mailLists/:id/subscribers', {
      params: { id },
      query,
      file,
      field: 'file',
    });
    await revalidate();
    setOutcome(answer);
  }

  return (
    <Dialog title={t('Import subscribers')} size="large" onClose={onClose}>
      {outcome ? (
        <Report outcome={outcome} onClose={onClose} />
      ) : (
        <KeptForm subject="subscribers" form={form} onSubmit={send}>
          <TextField
            ref={fileField}
            type="file"
            accept=".csv,.tsv,.txt"
            label={t('CSV file')}
            hint={t(
              'It needs a column “Email”. Whoever it marks as unsubscribed, or has left here, is passed over.',
            )}
            controlClassName="py-2.5 file:me-3 file:font-semibold"
          />
          <div className="grid gap-4 sm:grid-cols-2">
            <Select label={t('List')} placeholder={t('Choose a list')} {...form.register('id')}>
              <ListOptions lists={running} />
            </Select>
            <Select
              label={t('Date order')}
              placeholder={t('As the file shows')}
              {...form.register('dateOrder')}
            >
              <option value="dmy">{t('Day first')}</option>
              <option value="mdy">{t('Month first')}</option>
            </Select>
          </div>
          <TextField
            label={t('Where they agreed')}
            hint={t(
              'Such as “the form on our old site”. It is kept with each of them, since no confirmation is sent.',
            )}
            autoComplete="off"
            {...form.register('consent')}
          />
          <SubmitButton className="self-start">{t('Import')}</SubmitButton>
        </KeptForm>
      )}
    </Dialog>
  );
}

function Report({ outcome, onClose }: { outcome: ImportOutcome; onClose: () => void }): ReactNode {
  const { added, unchanged, skipped, notes, moreNotes } = outcome;
  return (
    <div className="flex flex-col gap-4">
      <Notice
        kind={skipped > 0 || added === 0 ? 'pending' : 'success'}
        action={
          <Button size="small" onClick={onClose}>
            {t('Done|a button that closes')}
          </Button>
        }
      >
        {t('Added: {added, number}. Here already: {unchanged, number}. Left out: {skipped, number}.', {
          added,
          unchanged,
          skipped,
        })}
      </Notice>
      <ul className="divide-y text-sm wrap-anywhere empty:hidden">
        {notes.map(({ place, text }, index) => (
          <li key={index} className="py-2">
            <bdi className="block font-semibold">{place}</bdi>
            {text}
          </li>
        ))}
        {moreNotes > 0 && <li className="py-2">{t('And {more, number} more.', { more: moreNotes })}</li>}
      </ul>
    </div>
  );
}
