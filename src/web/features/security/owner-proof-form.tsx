import type { ReactNode } from 'react';
import { type OwnerProof, ownerProof, type SecondFactor } from '#contract/calls/security.ts';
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
      {factor.hasPassword && (
        <PasswordField label="Password" autoComplete="current-password" {...form.register('password')} />
      )}
      {!factor.hasPassword && factor.enabledAt && (
        <CodeField hint="From your app, or a recovery code." {...form.register('code')} />
      )}
      <SubmitButton variant={variant}>{submitLabel}</SubmitButton>
    </Form>
  );
}
