import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { t } from '#contract/messages.ts';
import { signInPath } from '#web/shared/session/remembered-path.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';

export function SignInAgain(): ReactNode {
  const { signOut } = useSession();
  const { pathname } = useLocation();
  const { submit, isBusy, failure } = useSubmit(() => signOut(signInPath(pathname)));
  return (
    <div className="flex flex-col gap-5">
      <p className="text-sm">
        {t(
          'Your account has no password here, so please sign in again to show that it is yours. You will come back to this page.',
        )}
      </p>
      <Button busy={isBusy} onClick={() => void submit()}>
        {t('Sign in again')}
      </Button>
      {failure && <Notice kind="error">{failure}</Notice>}
    </div>
  );
}
