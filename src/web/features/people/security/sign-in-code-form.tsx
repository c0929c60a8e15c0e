import { type ReactNode, useState } from 'react';
import { codeForm } from '#contract/calls/security.ts';
import { t } from '#contract/messages.ts';
import { openApi } from '#web/api/api.ts';
import { welcomeBack } from '#web/features/people/accounts/greeting.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Button } from '#web/ui/button.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { CodeField } from './code-field.tsx';

export function SignInCodeForm({ destination }: { destination: string }): ReactNode {
  const { enter } = useSession();
  const form = useZodForm(codeForm, { code: '' });
  const [isRecovery, setRecovery] = useState(false);

  async function signIn(body: { code: string }): Promise<void> {
    await openApi('POST /auth/sign-in/code', { body });
    await enter(destination, welcomeBack());
  }

  function changeKind(): void {
    setRecovery(!isRecovery);
    form.clearErrors();
    form.setFocus('code');
  }

  return (
    <Form form={form} onSubmit={signIn}>
      <CodeField
        label={isRecovery ? t('Recovery code') : t('Code')}
        hint={
          isRecovery
            ? t('One of the codes that you saved. Each works once.')
            : t('The 6 digits that your app shows now.')
        }
        inputMode={isRecovery ? 'text' : 'numeric'}
        autoFocus
        {...form.register('code')}
      />
      <SubmitButton className="mt-1">{t('Sign in')}</SubmitButton>
      <Button variant="quiet" onClick={changeKind}>
        {isRecovery ? t('Use the app instead') : t('Use a recovery code')}
      </Button>
    </Form>
  );
}
