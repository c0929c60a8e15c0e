import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { z } from 'zod';
import {
  type Institution,
  type InstitutionForm,
  institutionForm,
  networkList,
} from '#contract/calls/institutions.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';

const typedForm = institutionForm.extend({
  networks: z
    .string()
    .transform((text) => text.split(/[\n,;]/))
    .pipe(networkList),
});

interface InstitutionDialogProps {
  /** Undefined for a new one. */
  institution?: Institution;
  onClose: () => void;
}

export function InstitutionDialog({ institution, onClose }: InstitutionDialogProps): ReactNode {
  const { _id: id, name = '', domain = '', networks = [], lastDay = '' } = institution ?? {};
  const form = useZodForm(typedForm, { name, domain, networks: networks.join('\n'), lastDay });
  const { revalidate } = useRevalidator();
  const { mail } = useSite();

  async function save(body: InstitutionForm): Promise<void> {
    await (id ? api('PUT /institutions/:id', { params: { id }, body }) : api('POST /institutions', { body }));
    onClose();
    toast(t('The access of {name} is saved.', { name: body.name }));
    await revalidate();
  }

  return (
    <Dialog
      title={id ? t('Change access') : t('Open access')}
      description={t('Give a mail domain, network ranges, or both.')}
      onClose={onClose}
    >
      <KeptForm subject={`institution-${id ?? 'new'}`} form={form} onSubmit={save}>
        <TextField label={t('Name')} autoComplete="off" {...form.register('name')} />
        <TextField
          label={t('Mail domain')}
          hint={
            mail === 'off'
              ? t('Only verified addresses count, and this site sends no mail to verify one with.')
              : t('Like example.edu. Every verified address there reads, subdomains included.')
          }
          inputMode="url"
          autoComplete="off"
          {...form.register('domain')}
        />
        <TextArea
          label={t('Network ranges')}
          hint={t(
            'One on each line, like 192.0.2.0/24. You get a link that grants a day to anybody there, with no account.',
          )}
          dir="ltr"
          rows={3}
          {...form.register('networks')}
        />
        <TextField
          type="date"
          label={t('Last day')}
          hint={t('Leave it empty for no end.')}
          {...form.register('lastDay')}
        />
        <div className="flex flex-wrap justify-end gap-3">
          <Button variant="secondary" onClick={onClose}>
            {t('Cancel')}
          </Button>
          <SubmitButton>{t('Save')}</SubmitButton>
        </div>
      </KeptForm>
    </Dialog>
  );
}
