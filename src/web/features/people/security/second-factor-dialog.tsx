import { type ReactNode, useState } from 'react';
import { useRevalidator } from 'react-router';
import type { AppKey, OwnerProof, SecondFactor } from '#contract/calls/security.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { toast } from '#web/ui/popups.ts';
import { ConnectAppForm } from './connect-app-form.tsx';
import { OwnerProofForm } from './owner-proof-form.tsx';
import { RecoveryCodeList } from './recovery-code-list.tsx';

const wording = {
  on: {
    title: 'Set up two-step sign-in',
    description: 'Have an authenticator app at hand. Your other devices will be signed out.',
  },
  renew: { title: 'Renew recovery codes', description: 'The codes that you have now will stop working.' },
  off: { title: 'Switch off two-step sign-in', description: 'Signing in will no longer ask for a code.' },
  connect: { title: 'Connect your app', description: 'Scan this with your authenticator app.' },
  save: {
    title: 'Save your recovery codes',
    description: 'If you lose your phone, each of these signs you in once. They are not shown again.',
  },
};
const submitLabels = { on: 'Continue', renew: 'Renew', off: 'Switch off' };

export type FactorChange = keyof typeof submitLabels;

interface SecondFactorDialogProps {
  change: FactorChange;
  factor: SecondFactor;
  onClose: () => void;
}

export function SecondFactorDialog({ change, factor, onClose }: SecondFactorDialogProps): ReactNode {
  const { revalidate } = useRevalidator();
  const [appKey, setAppKey] = useState<AppKey>();
  const [codes, setCodes] = useState<string[]>();
  const [awaitsCodes, setAwaitsCodes] = useState(false);

  async function showCodes(answer: Promise<{ recoveryCodes: string[] }>): Promise<void> {
    setAwaitsCodes(true);
    setCodes((await answer.finally(() => setAwaitsCodes(false))).recoveryCodes);
    void revalidate();
  }

  async function begin(body: OwnerProof): Promise<void> {
    if (change === 'on') return setAppKey(await api('POST /secondFactor', { body }));
    if (change === 'renew') return showCodes(api('POST /secondFactor/recoveryCodes', { body }));
    await api('POST /secondFactor/off', { body });
    await revalidate();
    onClose();
    toast(t('Two-step sign-in is off'));
  }

  const step = codes ? 'save' : appKey ? 'connect' : change;
  return (
    <Dialog {...wording[step]} onClose={codes || awaitsCodes ? undefined : onClose}>
      {codes && <RecoveryCodeList codes={codes} onDone={onClose} />}
      {appKey && !codes && (
        <ConnectAppForm
          appKey={appKey}
          onSubmit={(body) => showCodes(api('POST /secondFactor/confirm', { body }))}
        />
      )}
      {step === change && (
        <OwnerProofForm factor={factor} submitLabel={submitLabels[change]} onSubmit={begin} />
      )}
    </Dialog>
  );
}
