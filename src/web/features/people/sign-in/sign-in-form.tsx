import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { z } from 'zod';
import { signInForm } from '#contract/calls/sign-in.ts';
import { t } from '#contract/messages.ts';
import { remembering } from '#web/shared/session/remembered-path.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { PasswordField } from '#web/ui/form/password-field.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { useSignIn } from './use-sign-in.ts';

const justSignedUp = z.object({ email: z.string() }).catch({ email: '' });

export function SignInForm({ destination }: { destination: string }): ReactNode {
  const { withPassword } = useSignIn(destination);
  const { email } = justSignedUp.parse(useLocation().state);
  const form = useZodForm(signInForm, { email, password: '' });

  return (
    <Form form={form} onSubmit={withPassword}>
      <TextField label={t('Email')} type="email" autoComplete="username" {...form.register('email')} />
      <PasswordField label={t('Password')} autoComplete="current-password" {...form.register('password')} />
      <SubmitButton className="mt-1">{t('Sign in')}</SubmitButton>
      <Link to={remembering('/forgotPassword', destination)} className="link -my-3 self-center py-3 text-sm">
        {t('Forgot your password?')}
      </Link>
    </Form>
  );
}
