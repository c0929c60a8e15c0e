import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { z } from 'zod';
import { enteredPassword } from '#contract/fields.ts';
import { api, openApi } from '#web/api/api.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { PasswordField } from '#web/ui/form/password-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { announce } from '#web/ui/popups.ts';
import type { OpenLink } from './open-link.server.ts';

/** `isOwn` when the reader is signed in to the account that the link is for. */
export function VerifyAddressForm({ token, email, isOwn }: OpenLink & { isOwn: boolean }): ReactNode {
  const navigate = useNavigate();
  const form = useZodForm(z.object({ password: isOwn ? z.string() : enteredPassword }), { password: '' });

  async function verify({ password }: { password: string }): Promise<void> {
    if (isOwn) await api('POST /auth/verify-email', { body: { token } });
    else await openApi('POST /auth/verify-email', { body: { token, password } });
    await navigate(isOwn ? '/profilePage' : '/', { replace: true });
    void announce({ title: 'Address Verified', text: email, duration: 2000 });
  }

  return (
    <Form form={form} onSubmit={verify}>
      {!isOwn && (
        <PasswordField
          label="Password"
          hint="The one that you chose for this account."
          autoComplete="current-password"
          {...form.register('password')}
        />
      )}
      <SubmitButton className="mt-1">Verify Address</SubmitButton>
    </Form>
  );
}
