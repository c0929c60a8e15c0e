import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { z } from 'zod';
import { signInForm } from '#contract/calls/accounts.ts';
import { openApi } from '#web/api/api.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { PasswordField } from '#web/ui/form/password-field.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { announce } from '#web/ui/popups.ts';
import { signInCodePath } from './remembered-path.ts';
import { useSession } from './session.tsx';

const justSignedUp = z.object({ email: z.string() }).catch({ email: '' });

export function SignInForm({ destination }: { destination: string }): ReactNode {
  const { enter } = useSession();
  const navigate = useNavigate();
  const { email } = justSignedUp.parse(useLocation().state);
  const form = useZodForm(signInForm, { email, password: '' });

  async function signIn(body: z.output<typeof signInForm>): Promise<void> {
    const outcome = await openApi('POST /auth/sign-in/email', { body });
    if ('needsCode' in outcome) return navigate(signInCodePath(destination), { replace: true });
    await enter(destination);
    void announce({ title: 'Welcome Back!', duration: 2000 });
  }

  return (
    <Form form={form} onSubmit={signIn}>
      <TextField label="Email" type="email" autoComplete="username" {...form.register('email')} />
      <PasswordField label="Password" autoComplete="current-password" {...form.register('password')} />
      <SubmitButton className="mt-1">Sign in</SubmitButton>
      <Link to="/forgotPassword" className="link -my-3 self-center py-3 text-sm">
        Forgot your password?
      </Link>
    </Form>
  );
}
