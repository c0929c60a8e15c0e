import type { ReactNode } from 'react';
import type { Holdings } from '#contract/calls/own-data.ts';
import type { OwnerProof, SecondFactor } from '#contract/calls/security.ts';
import { OwnerProofForm } from '#web/features/people/security/owner-proof-form.tsx';
import { SignInAgain } from '#web/features/people/security/sign-in-again.tsx';
import { Dialog } from '#web/ui/dialog.tsx';

export interface Standing {
  factor: SecondFactor;
  holdings: Holdings;
}

interface ProofDialogProps extends Standing {
  title: string;
  description: string;
  submitLabel: string;
  variant?: 'danger';
  onSubmit: (proof: OwnerProof) => Promise<void>;
  onClose: () => void;
  /** A choice that goes with the proof. */
  children?: ReactNode;
}

export function ProofDialog({
  title,
  description,
  holdings,
  onClose,
  children,
  ...form
}: ProofDialogProps): ReactNode {
  return (
    <Dialog title={title} description={description} onClose={onClose}>
      {!holdings.needsSignIn && children}
      {holdings.needsSignIn ? <SignInAgain /> : <OwnerProofForm {...form} />}
    </Dialog>
  );
}
