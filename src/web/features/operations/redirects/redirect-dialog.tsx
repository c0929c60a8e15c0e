import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { z } from 'zod';
import { type Redirect, type RedirectForm, redirectForm } from '#contract/calls/redirects.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';

const schema = redirectForm.extend({ isPermanent: z.boolean() });

export function RedirectDialog({
  redirect,
  onClose,
}: {
  redirect?: Redirect;
  onClose: () => void;
}): ReactNode {
  const params = { id: redirect?._id ?? '' };
  const { revalidate } = useRevalidator();
  const form = useZodForm(schema, redirect ? valuesOf(redirect) : { from: '', to: '', isPermanent: true });
  const guarded = useGuardedSave(form, {
    version: redirect?.version,
    async read() {
      const stored = await api('GET /redirects/:id', { params });
      return { values: valuesOf(stored), version: stored.version };
    },
  });

  async function save(values: RedirectForm): Promise<void> {
    if (redirect) {
      await guarded(async (seenVersion) => {
        const { version } = await api('PUT /redirects/:id', { params, body: { ...values, seenVersion } });
        return { values, version };
      });
    } else {
      await api('POST /redirects', { body: values });
      await revalidate();
      toast(t('The redirect is in place.'));
    }
    onClose();
  }

  return (
    <Dialog title={redirect ? t('Edit redirect') : t('Add redirect')} onClose={onClose}>
      <KeptForm
        // verbatim: a key in the browser's storage
        subject={`redirect ${params.id}`}
        form={form}
        onSubmit={save}
      >
        <TextField
          label={t('Old address')}
          hint={t('A path like /old-page, where the site has no page.')}
          inputMode="url"
          autoComplete="off"
          {...form.register('from')}
        />
        <TextField
          label={t('New address')}
          hint={t('A path on this site, or the whole address of another.')}
          inputMode="url"
          autoComplete="off"
          {...form.register('to')}
        />
        <Checkbox
          label={t('Tell search engines that the move is permanent')}
          {...form.register('isPermanent')}
        />
        <SubmitButton className="self-start">{t('Save redirect')}</SubmitButton>
      </KeptForm>
    </Dialog>
  );
}

function valuesOf({ from, to, isPermanent }: Redirect): RedirectForm {
  return { from, to, isPermanent };
}
