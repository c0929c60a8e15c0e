import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { type AppKey, codeForm } from '#contract/calls/security.ts';
import { t } from '#contract/messages.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { rich } from '#web/ui/rich.tsx';
import { CodeField } from './code-field.tsx';

interface ConnectAppFormProps {
  appKey: AppKey;
  onSubmit: (values: { code: string }) => Promise<void>;
}

export function ConnectAppForm({ appKey: { key, uri }, onSubmit }: ConnectAppFormProps): ReactNode {
  const form = useZodForm(codeForm, { code: '' });
  return (
    <Form form={form} onSubmit={onSubmit}>
      <div className="flex items-center gap-5 max-sm:flex-col">
        <img
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 4 }))}`}
          alt={t('QR code for your authenticator app')}
          className="size-52 flex-none border"
        />
        <div className="text-sm">
          <p className="text-soft">
            {rich('No camera? Type this key, or <link>open the app on this device</link>.', {
              link: (words) => (
                <a href={uri} className="link">
                  {words}
                </a>
              ),
            })}
          </p>
          <code className="mt-2 block font-mono text-base select-all">
            {key.replace(/.{4}(?=.)/g, '$& ')}
          </code>
        </div>
      </div>
      <CodeField
        hint={t('The 6 digits that the app then shows.')}
        inputMode="numeric"
        autoFocus
        {...form.register('code')}
      />
      <SubmitButton>{t('Switch on')}</SubmitButton>
    </Form>
  );
}
