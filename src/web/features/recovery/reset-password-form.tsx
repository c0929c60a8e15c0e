import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { z } from 'zod';
import { resetPasswordForm } from '#contract/calls/recovery.ts';
import { newPassword } from '#contract/fields.ts';
import { openApi } from '#web/api/api.ts';
import { NewPasswordField } from '#web/features/accounts/new-password-field.tsx';
import { useSession } from '#web/features/accounts/session.tsx';
import { useSite } from '#web/features/site/use-site.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { announce } from '#web/ui/popups.ts';
import type { OpenLink } from './open-link.server.ts';

export function ResetPasswordForm({ token, email }: OpenLink): ReactNode {
  const { audience, signOut } = useSession();
  const navigate = useNavigate();
  const schema = resetPasswordForm.extend({ password: newPassword(useSite().passwordMaxLength) });
  const form = useZodForm(schema, { token, password: '' });

  async function reset(body: z.output<typeof resetPasswordForm>): Promise<void> {
    await openApi('POST /auth/reset-password', { body });
    await (audience === 'visitor'
      ? navigate('/signIn', { replace: true, state: { email } })
      : signOut('/signIn'));
    void announce({ title: 'Password Changed', text: 'Sign in with your new password.', duration: 2500 });
  }

  return (
    <Form form={form} onSubmit={reset}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <NewPasswordField label="New password" {...form.register('password')} />
      <SubmitButton className="mt-1">Set Password</SubmitButton>
    </Form>
  );
}
