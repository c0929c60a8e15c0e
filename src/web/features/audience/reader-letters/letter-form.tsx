import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { letterForm, type LetterWords } from '#contract/calls/reader-letters.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';
import { LetterFields } from './letter-fields.tsx';

export function LetterForm({ name }: { name: string }): ReactNode {
  const form = useZodForm(letterForm, { title: '', text: '', signature: name, place: '' });
  const { revalidate } = useRevalidator();

  async function send(body: LetterWords): Promise<void> {
    await api('POST /letters', { body });
    form.reset(undefined, { keepFieldsRef: true });
    toast(t('Thank you. Your letter is with the editor.'));
    await revalidate();
  }

  return (
    <KeptForm subject="letter" form={form} onSubmit={send} className="max-w-2xl">
      <LetterFields register={form.register} />
      <p className="small-print">
        {t(
          'Up to {most, number} characters. We choose which letters to publish, and may shorten or edit them. Your e-mail address is never shown.',
          { most: limits.letter },
        )}
      </p>
      <SubmitButton className="self-start">{t('Send letter')}</SubmitButton>
    </KeptForm>
  );
}
