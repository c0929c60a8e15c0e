import { t } from '#contract/messages.ts';
import { failureMessage } from '#web/ui/failure-message.ts';
import { announce, confirm } from '#web/ui/popups.ts';
import { useSession } from './session.tsx';

/** Asks first, then signs out and goes to `path`. */
export function useLogOut(path: string): () => Promise<void> {
  const { me, signOut } = useSession();
  return async () => {
    const isSure = await confirm({
      title: t('Are you sure?'),
      text: t('You will be signed out on this device.'),
      confirmLabel: t('Yes, Logout'),
    });
    if (!isSure) return;
    const title = me ? t('{name} Logged out!', { name: me.name }) : t('Logged out!');
    await signOut(path, { title }).catch((error: unknown) =>
      announce({ title: t('You are still signed in'), text: failureMessage(error), kind: 'error' }),
    );
  };
}
