import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { z } from 'zod';
import { resetPasswordForm } from '#contract/calls/recovery.ts';
import { newPassword } from '#contract/fields.ts';
import { t } from '#contract/messages.ts';
import { openApi } from '#web/api/api.ts';
import { NewPasswordField } from '#web/features/people/accounts/new-password-field.tsx';
import { CodeField } from '#web/features/people/security/code-field.tsx';
import { signInPath } from '#web/shared/session/remembered-path.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { announce } from '#web/ui/popups.ts';
import type { OpenLink } from './open-link.server.ts';

export function ResetPasswordForm({ link, destination }: { link: OpenLink; destination: string }): ReactNode {
  const { token, email, isFactorAtRisk } = link;
  const { audience, signOut } = useSession();
  const navigate = useNavigate();
  const schema = resetPasswordForm.extend({ password: newPassword(useSite().passwordMaxLength) });
  const form = useZodForm(schema, { token, password: '' });

  async function reset(body: z.output<typeof resetPasswordForm>): Promise<void> {
    const { secondFactorRemoved } = await openApi('POST /auth/reset-password', { body });
    const signIn = signInPath(destination);
    await (audience === 'visitor' ? navigate(signIn, { replace: true, state: { email } }) : signOut(signIn));
    const title = t('Password Changed');
    void announce(
      secondFactorRemoved
        ? {
            title,
            text: t(
              'Two-step sign-in is now off. Sign in with your new password, and set it up again under Security.',
            ),
          }
        : { title, text: t('Sign in with your new password.'), duration: 2500 },
    );
  }

  return (
    <Form form={form} onSubmit={reset}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <NewPasswordField label={t('New password')} {...form.register('password')} />
      {isFactorAtRisk && (
        <>
          <Notice kind="pending" title={t('This account has two-step sign-in')}>
            {t(
              'It was set up before the address was verified. If it is yours, enter a code to keep it. Without one, it is switched off.',
            )}
          </Notice>
          <CodeField hint={t('From your app, or a recovery code.')} {...form.register('code')} />
        </>
      )}
      <SubmitButton className="mt-1">{t('Set Password')}</SubmitButton>
    </Form>
  );
}
