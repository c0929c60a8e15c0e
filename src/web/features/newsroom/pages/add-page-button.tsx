import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { z } from 'zod';
import { newPageForm } from '#contract/calls/pages.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

export function AddPageButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('Add page')}</Button>
      <Dialog open={isOpen} title={t('Add page')} onClose={() => setOpen(false)}>
        <NewPageForm />
      </Dialog>
    </>
  );
}

function NewPageForm(): ReactNode {
  const form = useZodForm(newPageForm, { title: '', slug: '' });
  const navigate = useNavigate();

  async function add(body: z.output<typeof newPageForm>): Promise<void> {
    const { slug } = await api('POST /pages', { body });
    await navigate(`?edit=${encodeURIComponent(slug)}`);
  }

  return (
    <KeptForm subject="page" form={form} onSubmit={add}>
      <TextField label={t('Title')} autoComplete="off" {...form.register('title')} />
      <TextField
        label={t('Slug')}
        hint={t('The end of the address, which cannot be changed later. Leave it empty to use the title.')}
        autoComplete="off"
        autoCapitalize="off"
        {...form.register('slug')}
      />
      <SubmitButton className="self-start">{t('Start writing')}</SubmitButton>
    </KeptForm>
  );
}
