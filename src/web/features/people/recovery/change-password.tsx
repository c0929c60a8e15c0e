import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { z } from 'zod';
import { changePasswordForm } from '#contract/calls/recovery.ts';
import { newPassword } from '#contract/fields.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { NewPasswordField } from '#web/features/people/accounts/new-password-field.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { PasswordField } from '#web/ui/form/password-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { announce } from '#web/ui/popups.ts';

export function ChangePassword({ hasPassword }: { hasPassword: boolean }): ReactNode {
  return (
    <section className="mt-12 border-t pt-6">
      <h2 className="headline mb-5 text-2xl">{t('Change password')}</h2>
      {hasPassword ? (
        <ChangePasswordForm />
      ) : (
        <p className="text-sm text-soft">
          {t('You sign in through another service, and have no password here.')}{' '}
          <Link to="/forgotPassword" className="link font-semibold">
            {t('Set one by mail')}
          </Link>
        </p>
      )}
    </section>
  );
}

function ChangePasswordForm(): ReactNode {
  const schema = changePasswordForm.extend({ password: newPassword(useSite().passwordMaxLength) });
  const form = useZodForm(schema, { currentPassword: '', password: '' });

  async function change(body: z.output<typeof changePasswordForm>): Promise<void> {
    await api('PUT /me/password', { body });
    form.reset();
    void announce({
      title: t('Password Changed'),
      text: t('Your other devices are signed out.'),
      duration: 2500,
    });
  }

  return (
    <Form form={form} onSubmit={change}>
      <PasswordField
        label={t('Current password')}
        autoComplete="current-password"
        {...form.register('currentPassword')}
      />
      <NewPasswordField label={t('New password')} {...form.register('password')} />
      <SubmitButton variant="secondary" className="mt-1">
        {t('Change Password')}
      </SubmitButton>
    </Form>
  );
}
