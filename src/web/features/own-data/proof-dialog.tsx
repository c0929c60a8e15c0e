import type { ReactNode } from 'react';
import type { Holdings } from '#contract/calls/own-data.ts';
import type { OwnerProof, SecondFactor } from '#contract/calls/security.ts';
import { signInPath } from '#web/features/accounts/remembered-path.ts';
import { useSession } from '#web/features/accounts/session.tsx';
import { OwnerProofForm } from '#web/features/security/owner-proof-form.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';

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
}

export function ProofDialog({ title, description, holdings, onClose, ...form }: ProofDialogProps): ReactNode {
  return (
    <Dialog title={title} description={description} onClose={onClose}>
      {holdings.needsSignIn ? <SignInAgain /> : <OwnerProofForm {...form} />}
    </Dialog>
  );
}

function SignInAgain(): ReactNode {
  const { signOut } = useSession();
  const { submit, isBusy, failure } = useSubmit(() => signOut(signInPath('/myData')));
  return (
    <div className="flex flex-col gap-5">
      <p className="text-sm">
        Your account has no password here, so please sign in again to show that it is yours. You will come
        back to this page.
      </p>
      <Button busy={isBusy} onClick={() => void submit()}>
        Sign in again
      </Button>
      {failure && <Notice kind="error">{failure}</Notice>}
    </div>
  );
}
