import { type ReactNode, useState } from 'react';
import { forgotPasswordForm } from '#contract/calls/recovery.ts';
import { t } from '#contract/messages.ts';
import { openApi } from '#web/api/api.ts';
import { OutboxPointer } from '#web/features/base/mail/outbox-pointer.tsx';
import { useFirebase } from '#web/features/people/providers/use-firebase.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { Notice } from '#web/ui/notice.tsx';

export function ForgotPasswordForm({ destination }: { destination: string }): ReactNode {
  const form = useZodForm(forgotPasswordForm, { email: '' });
  const [askedFor, setAskedFor] = useState<string>();
  const { mail } = useSite();
  const firebase = useFirebase();

  async function ask(body: { email: string }): Promise<void> {
    setAskedFor(undefined);
    if (mail !== 'off')
      await openApi('POST /auth/request-password-reset', { body: { ...body, from: destination } });
    // The password may be Firebase's, and the page cannot know.
    if (firebase) await (await firebase()).sendResetMail(body.email);
    setAskedFor(body.email);
  }

  return (
    <Form form={form} onSubmit={ask}>
      <TextField label={t('Email')} type="email" autoComplete="username" {...form.register('email')} />
      <SubmitButton className="mt-1">{t('Send Reset Link')}</SubmitButton>
      {askedFor && (
        <Notice kind="success" title={t('Check your mail')} className="wrap-anywhere">
          {t('If {email} has an account, a link is on its way. It works for an hour.', { email: askedFor })}
          <OutboxPointer />
        </Notice>
      )}
    </Form>
  );
}
