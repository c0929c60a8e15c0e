import type { ReactNode } from 'react';
import { signUpForm } from '#contract/calls/accounts.ts';
import { newPassword } from '#contract/fields.ts';
import { initialsAvatarAddress } from '#contract/picture-address.ts';
import { ApiError } from '#web/api/send.ts';
import { useSite } from '#web/features/site/use-site.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { announce } from '#web/ui/popups.ts';
import { NewPasswordField } from './new-password-field.tsx';
import { PhotoUrlField } from './photo-url-field.tsx';
import { useSignUp } from './use-sign-up.ts';

export function SignUpForm({ signInPage }: { signInPage: string }): ReactNode {
  const schema = signUpForm.extend({ password: newPassword(useSite().passwordMaxLength) });
  const form = useZodForm(schema, { name: '', email: '', image: '', password: '' });
  const { signUp, isDone } = useSignUp(signInPage);

  function report(error: unknown): never {
    const named = error instanceof ApiError ? error.errors : {};
    for (const field of schema.keyof().options) {
      if (named[field]) form.setError(field, { message: named[field] });
    }
    const text = (error instanceof Error && error.message) || 'Failed to save user data';
    void announce({ title: 'Error!', text, kind: 'error' });
    throw new Error('Something went wrong. Please try again.');
  }

  async function fillWithInitials(): Promise<void> {
    if (!(await form.trigger('name', { shouldFocus: true }))) return;
    form.setValue('image', initialsAvatarAddress(form.getValues('name')), { shouldValidate: true });
  }

  return (
    <Form form={form} onSubmit={(values) => signUp(values).catch(report)}>
      <TextField label="Name" autoComplete="name" {...form.register('name')} />
      <TextField label="Email" type="email" autoComplete="username" {...form.register('email')} />
      <PhotoUrlField
        hint="You can upload a photo later, from your profile."
        onUseInitials={() => void fillWithInitials()}
        {...form.register('image')}
      />
      <NewPasswordField {...form.register('password')} />
      <SubmitButton className="mt-1" busy={isDone}>
        Sign up
      </SubmitButton>
    </Form>
  );
}
