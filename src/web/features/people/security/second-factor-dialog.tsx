import { type ReactNode, useState } from 'react';
import type { AppKey, OwnerProof, SecondFactor } from '#contract/calls/security.ts';
import { msg, t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { toast } from '#web/ui/popups.ts';
import { ConnectAppForm } from './connect-app-form.tsx';
import { OwnerProofForm } from './owner-proof-form.tsx';
import { RecoveryCodeList } from './recovery-code-list.tsx';

const wording = {
  on: {
    title: msg('Set up two-step sign-in'),
    description: msg('Have an authenticator app at hand. Your other devices will be signed out.'),
  },
  renew: {
    title: msg('Renew recovery codes'),
    description: msg('The codes that you have now will stop working.'),
  },
  off: {
    title: msg('Switch off two-step sign-in'),
    description: msg('Signing in will no longer ask for a code.'),
  },
  connect: { title: msg('Connect your app'), description: msg('Scan this with your authenticator app.') },
  save: {
    title: msg('Save your recovery codes'),
    description: msg('If you lose your phone, each of these signs you in once. They are not shown again.'),
  },
};
const submitLabels = { on: msg('Continue'), renew: msg('Renew'), off: msg('Switch off') };

export type FactorChange = keyof typeof submitLabels;

interface SecondFactorDialogProps {
  change: FactorChange;
  factor: SecondFactor;
  onClose: () => void;
}

export function SecondFactorDialog({ change, factor, onClose }: SecondFactorDialogProps): ReactNode {
  const { refresh } = useSession();
  const [appKey, setAppKey] = useState<AppKey>();
  const [codes, setCodes] = useState<string[]>();
  const [awaitsCodes, setAwaitsCodes] = useState(false);

  async function showCodes(answer: Promise<{ recoveryCodes: string[] }>): Promise<void> {
    setAwaitsCodes(true);
    setCodes((await answer.finally(() => setAwaitsCodes(false))).recoveryCodes);
    void refresh();
  }

  async function begin(body: OwnerProof): Promise<void> {
    if (change === 'on') return setAppKey(await api('POST /secondFactor', { body }));
    if (change === 'renew') return showCodes(api('POST /secondFactor/recoveryCodes', { body }));
    await api('POST /secondFactor/off', { body });
    await refresh();
    onClose();
    toast(t('Two-step sign-in is off'));
  }

  const step = codes ? 'save' : appKey ? 'connect' : change;
  const { title, description } = wording[step];
  return (
    <Dialog
      title={t(title)}
      description={t(description)}
      onClose={codes || awaitsCodes ? undefined : onClose}
    >
      {codes && <RecoveryCodeList codes={codes} onDone={onClose} />}
      {appKey && !codes && (
        <ConnectAppForm
          appKey={appKey}
          onSubmit={(body) => showCodes(api('POST /secondFactor/confirm', { body }))}
        />
      )}
      {step === change && (
        <OwnerProofForm factor={factor} submitLabel={t(submitLabels[change])} onSubmit={begin} />
      )}
    </Dialog>
  );
}
