import { type ReactNode, useEffect } from 'react';
import { useWatch } from 'react-hook-form';
import { signUpForm } from '#contract/calls/sign-in.ts';
import { newPassword } from '#contract/fields.ts';
import { t } from '#contract/messages.ts';
import { initialsAvatarAddress } from '#contract/picture-address.ts';
import { ApiError } from '#web/api/send.ts';
import { NewPasswordField } from '#web/features/people/accounts/new-password-field.tsx';
import { PhotoUrlField } from '#web/features/people/accounts/photo-url-field.tsx';
import { useInitials } from '#web/features/people/accounts/use-initials.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { announce } from '#web/ui/popups.ts';
import { useSignUp } from './use-sign-up.ts';

interface SignUpFormProps {
  destination: string;
  /** The one address that will do. */
  fixedEmail?: string;
  /** Runs as the new account. */
  beforeArrival?: () => Promise<unknown>;
}

export function SignUpForm({ destination, fixedEmail, beforeArrival }: SignUpFormProps): ReactNode {
  const schema = signUpForm.extend({ password: newPassword(useSite().passwordMaxLength) });
  const form = useZodForm(schema, { name: '', email: fixedEmail ?? '', image: '', password: '' });
  const { signUp, isDone } = useSignUp(destination, beforeArrival);
  const [name, image] = useWatch({ control: form.control, name: ['name', 'image'] });
  const setImage = (address: string): void => form.setValue('image', address, { shouldValidate: true });
  useInitials(name, { address: image, set: setImage, isRequired: true });

  // The watch misses a name that was typed before the scripts arrived.
  useEffect(() => {
    const early = form.getValues();
    if (early.name.trim() && !early.image) form.setValue('image', initialsAvatarAddress(early.name));
  }, [form]);

  /** A fault of one field is said beside it. Trying again would not mend it. */
  function report(error: unknown): void {
    const named = error instanceof ApiError ? error.errors : {};
    const fields = schema.keyof().options.filter((field) => named[field]);
    for (const field of fields) form.setError(field, { message: named[field] });
    const text = (error instanceof Error && error.message) || t('Failed to save user data');
    void announce({ title: t('Error!'), text, kind: 'error' });
    if (fields.length === 0) throw new Error(t('Something went wrong. Please try again.'));
  }

  async function fillWithInitials(): Promise<void> {
    if (await form.trigger('name', { shouldFocus: true })) setImage(initialsAvatarAddress(name));
  }

  return (
    <Form form={form} onSubmit={(values) => signUp(values).catch(report)}>
      <TextField label={t('Name')} autoComplete="name" {...form.register('name')} />
      <TextField
        label={t('Email')}
        type="email"
        autoComplete="username"
        readOnly={fixedEmail !== undefined}
        defaultValue={fixedEmail}
        {...form.register('email')}
      />
      <PhotoUrlField
        hint={t('Your initials, unless you give an address. You can upload a photo later.')}
        onUseInitials={() => void fillWithInitials()}
        {...form.register('image')}
      />
      <NewPasswordField {...form.register('password')} />
      <SubmitButton className="mt-1" busy={isDone}>
        {t('Sign up')}
      </SubmitButton>
    </Form>
  );
}
