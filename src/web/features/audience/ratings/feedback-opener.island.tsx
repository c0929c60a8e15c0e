import { type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { personalIsland } from '#web/shared/session/personal-island.tsx';
import { Button, type ButtonLook } from '#web/ui/button.tsx';
import { notify } from '#web/ui/popups.ts';
import { useSubmit } from '#web/ui/use-submit.ts';

/** Fetches the form and the reader's earlier feedback on a press. */
function FeedbackOpener(look: ButtonLook): ReactNode {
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

  return (
    <>
      <Button busy={isBusy} onClick={() => void open()} {...look}>
        {t('Send Feedback')}
      </Button>
      {dialog}
    </>
  );
}

export default personalIsland('feedback-opener', FeedbackOpener, {
  wakes: 'touch',
  className: 'needs-script contents',
});
