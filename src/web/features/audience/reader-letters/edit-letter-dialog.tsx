import type { ReactNode } from 'react';
import { type DeskLetter, type LetterEdit, letterEdit } from '#contract/calls/reader-letters.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextArea } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { LetterFields } from './letter-fields.tsx';

export function EditLetterDialog({
  letter,
  onClose,
}: {
  letter: DeskLetter;
  onClose: () => void;
}): ReactNode {
  const params = { id: letter._id };
  const form = useZodForm(letterEdit, letter.edited);
  const guarded = useGuardedSave(form, {
    version: letter.version,
    async read() {
      const { edited, version } = await api('GET /deskLetters/:id', { params });
      return { values: edited, version };
    },
  });

  async function save(values: LetterEdit): Promise<void> {
    await guarded(async (seenVersion) => {
      const { version } = await api('PUT /deskLetters/:id', { params, body: { ...values, seenVersion } });
      return { values, version };
    });
    onClose();
  }

  function restore(): void {
    form.reset({ ...form.getValues(), ...letter.sent }, { keepDefaultValues: true, keepFieldsRef: true });
  }

  return (
    <Dialog
      size="large"
      title={t('Edit letter')}
      description={
        letter.status === 'published'
          ? t('It is published, so readers see your changes at once. What was sent is kept.')
          : t('What was sent is kept.')
      }
      onClose={onClose}
    >
      <KeptForm
        // verbatim: a key in the browser's storage
        subject={`letter ${letter._id}`}
        form={form}
        onSubmit={save}
      >
        <LetterFields register={form.register} />
        <TextArea
          label={t('Editor’s reply')}
          hint={t('Optional, and printed too.')}
          rows={2}
          {...form.register('reply')}
        />
        <div className="flex flex-wrap items-center justify-between gap-3">
          <SubmitButton>{t('Save')}</SubmitButton>
          <Button variant="text" size="small" onClick={restore}>
            {t('Restore the writer’s words')}
          </Button>
        </div>
      </KeptForm>
    </Dialog>
  );
}
