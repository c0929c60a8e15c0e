import { type ReactNode, useState } from 'react';
import { useRevalidator } from 'react-router';
import { type ListOutcome, redirectList } from '#contract/calls/redirects.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { buttonClass } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextArea } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/popups.ts';

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useZodForm(redirectList, { text: '' });
  const [outcome, setOutcome] = useState<ListOutcome>();
  const { revalidate } = useRevalidator();

  async function takeFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    if (file.size > limits.redirectList)
      form.setError('text', { message: t('This file is too large for a list of redirects') });
    else form.setValue('text', await file.text(), { shouldDirty: true, shouldValidate: true });
    input.value = '';
  }

  async function send(body: { text: string }): Promise<void> {
    setOutcome(undefined);
    const answer = await api('PATCH /redirects', { body });
    await revalidate();
    if (answer.refusedCount > 0) return setOutcome(answer);
    toast(summaryOf(answer));
    onClose();
  }

  return (
    <Dialog title={t('Import redirects')} size="large" onClose={onClose}>
      <KeptForm subject="redirects" form={form} onSubmit={send}>
        <TextArea
          label={t('List')}
          hint={t(
            'On each line an old address and a new one, parted by a comma, a tab or a space. A file of redirects from Ghost works too.',
          )}
          dir="ltr"
          rows={8}
          wrap="off"
          spellCheck={false}
          controlClassName="font-mono text-sm"
          {...form.register('text')}
        />
        <div className="flex flex-wrap gap-3">
          <SubmitButton>{t('Import')}</SubmitButton>
          <label
            className={buttonClass({
              variant: 'secondary',
              className: 'relative outline-accent has-focus-visible:outline-2',
            })}
          >
            {t('Fill from a file')}
            <input
              type="file"
              className="covering-input"
              onChange={({ currentTarget }) => void takeFile(currentTarget)}
            />
          </label>
        </div>
        {outcome && <Refusals outcome={outcome} />}
      </KeptForm>
    </Dialog>
  );
}

function summaryOf({ added, unchanged, refusedCount }: ListOutcome): string {
  return t('Added: {added, number}. Here already: {unchanged, number}. Refused: {refusedCount, number}.', {
    added,
    unchanged,
    refusedCount,
  });
}

function Refusals({ outcome }: { outcome: ListOutcome }): ReactNode {
  const more = outcome.refusedCount - outcome.refused.length;
  return (
    <div>
      <Notice kind="pending">{summaryOf(outcome)}</Notice>
      <ul className="mt-2 divide-y text-sm wrap-anywhere">
        {outcome.refused.map(({ entry, reason }, place) => (
          <li key={place} className="py-2">
            <bdi className="block font-semibold">{entry}</bdi>
            {reason}
          </li>
        ))}
        {more > 0 && <li className="py-2">{t('And {more, number} more.', { more })}</li>}
      </ul>
    </div>
  );
}
