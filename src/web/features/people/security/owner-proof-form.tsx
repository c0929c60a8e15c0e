import type { ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { type OwnerProof, ownerProof, type SecondFactor } from '#contract/calls/security.ts';
import { t } from '#contract/messages.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { PasswordField } from '#web/ui/form/password-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { CodeField } from './code-field.tsx';

interface OwnerProofFormProps {
  factor: SecondFactor;
  submitLabel: string;
  variant?: 'danger';
  onSubmit: (proof: OwnerProof) => Promise<void>;
}

export function OwnerProofForm({ factor, submitLabel, variant, onSubmit }: OwnerProofFormProps): ReactNode {
  const form = useZodForm(ownerProof);
  return (
    <Form form={form} onSubmit={onSubmit}>
      <ProofField factor={factor} register={form.register} />
      <SubmitButton variant={variant}>{submitLabel}</SubmitButton>
    </Form>
  );
}

interface ProofFieldProps {
  factor: SecondFactor;
  register: (name: keyof OwnerProof) => UseFormRegisterReturn;
}

export function ProofField({ factor, register }: ProofFieldProps): ReactNode {
  if (factor.hasPassword)
    return <PasswordField label={t('Password')} autoComplete="current-password" {...register('password')} />;
  return (
    factor.enabledAt && <CodeField hint={t('From your app, or a recovery code.')} {...register('code')} />
  );
}
