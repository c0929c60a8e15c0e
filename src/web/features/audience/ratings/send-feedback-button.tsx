import { type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { signInPath } from '#web/shared/session/remembered-path.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Button, ButtonLink, type ButtonLook } from '#web/ui/button.tsx';
import { notify } from '#web/ui/popups.ts';
import { useSubmit } from '#web/ui/use-submit.ts';

/** Fetches the form and the reader's earlier feedback on a press. A visitor is sent to sign in. */
export function SendFeedbackButton(look: ButtonLook): ReactNode {
  const { audience } = useSession();
  const [dialog, setDialog] = useState<ReactNode>();
  const { submit: open, isBusy } = useSubmit(async () => {
    try {
      const { opinion } = await api('GET /myFeedback');
      const { FeedbackDialog } = await import('./feedback-dialog.tsx');
      setDialog(<FeedbackDialog earlier={opinion} onClose={() => setDialog(undefined)} />);
    } catch (error) {
      notify(
        error instanceof ApiError
          ? error.message
          : t('The form could not be loaded. Please reload the page.'),
        'error',
      );
    }
  });

  if (audience === 'visitor')
    return (
      <ButtonLink to={signInPath('/#happy-readers')} {...look}>
        {t('Send Feedback')}
      </ButtonLink>
    );
  return (
    <>
      <Button busy={isBusy} onClick={() => void open()} {...look}>
        {t('Send Feedback')}
      </Button>
      {dialog}
    </>
  );
}
