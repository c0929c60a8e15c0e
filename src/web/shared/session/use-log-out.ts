import { t } from '#contract/messages.ts';
import { failureMessage } from '#web/ui/failure-message.ts';
import { announce, confirm } from '#web/ui/popups.ts';
import { useSession } from './session.tsx';

const question = {
  title: 'Are you sure?',
  text: 'You will be signed out on this device.',
  confirmLabel: 'Yes, Logout',
};

/** Asks first, then signs out and goes to `path`. */
export function useLogOut(path: string): () => Promise<void> {
  const { me, signOut } = useSession();
  return async () => {
    if (!(await confirm(question))) return;
    await signOut(path).then(
      () => announce({ title: `${me?.name ?? ''} Logged out!`.trim() }),
      (error: unknown) =>
        announce({ title: t('You are still signed in'), text: failureMessage(error), kind: 'error' }),
    );
  };
}
