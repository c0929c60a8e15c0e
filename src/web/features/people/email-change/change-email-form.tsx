import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { type EmailChangeForm, emailChangeForm } from '#contract/calls/email-change.ts';
import type { SecondFactor } from '#contract/calls/security.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { NewPasswordField } from '#web/features/people/accounts/new-password-field.tsx';
import { ProofField } from '#web/features/people/security/owner-proof-form.tsx';
import { useSession } from '#web/shared/session/session.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { announce } from '#web/ui/popups.ts';

interface ChangeEmailFormProps {
  factor: SecondFactor;
  needsNewPassword: boolean;
}

export function ChangeEmailForm({ factor, needsNewPassword }: ChangeEmailFormProps): ReactNode {
  const { refresh } = useSession();
  const navigate = useNavigate();
  const hasMail = useSite().mail !== 'off';
  const form = useZodForm(emailChangeForm);

  async function change(body: EmailChangeForm): Promise<void> {
    const { email, pendingEmail } = await api('POST /me/email', { body });
    if (pendingEmail) form.reset();
    else {
      await navigate('/profilePage');
      void announce({ title: t('Address Changed'), text: email, duration: 2500 });
    }
    await refresh();
  }

  return (
    <Form form={form} onSubmit={change}>
      <TextField
        label={t('New address')}
        type="email"
        autoComplete="email"
        hint={
          hasMail
            ? t('We mail it a link. Nothing changes until you confirm.')
            : t('This site sends no mail, so it changes at once. Please check the spelling.')
        }
        {...form.register('email')}
      />
      <ProofField factor={factor} register={form.register} />
      {needsNewPassword && (
        <>
          <p className="text-sm text-soft">
            {t(
              'Your present way of signing in is tied to the old address, and ends with it. Choose a password to sign in with from then on.',
            )}
          </p>
          <NewPasswordField label={t('New password')} {...form.register('newPassword')} />
        </>
      )}
      <SubmitButton className="mt-1">
        {hasMail ? t('Send Confirmation Link') : t('Change Address')}
      </SubmitButton>
    </Form>
  );
}
