import { type ReactNode, useRef } from 'react';
import { importOptions, type ImportUpload } from '#contract/calls/transfers.ts';
import { encodings } from '#contract/encodings.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

interface RunFormProps {
  upload: ImportUpload;
  onStart: (upload: ImportUpload) => void;
}

export function RunForm({ upload, onStart }: RunFormProps): ReactNode {
  const { _id: id, dateOrder, oldSite, encoding, state } = upload;
  const form = useZodForm(importOptions, { dateOrder, oldSite, encoding });
  const isDryRun = useRef(true);
  const isImportNext = state === 'done' || (state === 'interrupted' && !upload.isDryRun);
  return (
    <Form
      form={form}
      onSubmit={(options) =>
        api('POST /imports/:id/run', {
          params: { id },
          body: { ...options, isDryRun: isDryRun.current },
        }).then(onStart)
      }
    >
      <div className="grid gap-5 sm:grid-cols-2">
        <Select
          label={t('Date order')}
          hint={t('For dates such as 01/02/2024.')}
          defaultValue={dateOrder}
          {...form.register('dateOrder')}
        >
          <option value="">{t('Work it out from the file')}</option>
          <option value="dmy">{t('Day first')}</option>
          <option value="mdy">{t('Month first')}</option>
        </Select>
        <Select
          label={t('Encoding')}
          hint={t('Choose one if a dry run shows wrong letters.')}
          defaultValue={encoding}
          {...form.register('encoding')}
        >
          <option value="">{t('Work it out from the file')}</option>
          {Object.entries(encodings).map(([name, use]) => (
            <option key={name} value={name}>
              {`${t(use)} (${name})`}
            </option>
          ))}
        </Select>
        <TextField
          label={t("Old site's address")}
          type="url"
          // verbatim: the start of an address
          placeholder="https://"
          hint={t('Optional. For its pictures and links.')}
          defaultValue={oldSite}
          {...form.register('oldSite')}
        />
      </div>
      {/* The dry run stands first, since Enter in a field presses the first button. */}
      <div className="flex flex-wrap gap-2">
        <SubmitButton
          variant={isImportNext ? 'secondary' : 'primary'}
          onClick={() => void (isDryRun.current = true)}
        >
          {t('Dry run')}
        </SubmitButton>
        <SubmitButton
          variant={isImportNext ? 'primary' : 'secondary'}
          onClick={() => void (isDryRun.current = false)}
        >
          {t('Import')}
        </SubmitButton>
      </div>
    </Form>
  );
}
