import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Draft, draftText } from '#contract/calls/drafts.ts';
import { t } from '#contract/messages.ts';
import { ArticleDifference } from '#web/features/newsroom/articles/article-difference.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';
import { readDraft } from './open-draft.ts';
import type { OpenDraft } from './use-draft.ts';

interface StaleProps {
  draft: OpenDraft;
  onLeave: () => void;
}

/** A notice and not a dialog, which would take the keys from someone who is typing. */
export function StaleDraftNotice(props: StaleProps): ReactNode {
  const [isComparing, setComparing] = useState(false);
  const compare = (
    <Button size="small" onClick={() => setComparing(true)}>
      {t('Compare and choose')}
    </Button>
  );
  return (
    <div className="sticky top-0 z-20">
      <Notice
        kind="error"
        title={t('This draft was changed in another tab or on another device.')}
        action={compare}
      >
        {t('Nothing was overwritten, and both texts are kept.')}
      </Notice>
      <Dialog
        title={t('Two Texts of This Draft')}
        description={t('The one that you do not choose stays in the history.')}
        size="large"
        open={isComparing}
        onClose={() => setComparing(false)}
      >
        <Comparison {...props} />
      </Dialog>
    </div>
  );
}

function Comparison(props: StaleProps): ReactNode {
  const { draftId } = props.draft;
  const theirs = useQuery({ queryKey: ['draft', draftId], queryFn: () => readDraft(draftId), gcTime: 0 });
  if (theirs.isPending) return <Spinner />;
  if (theirs.isError) return <RetryNotice title={t('The other text could not be loaded.')} query={theirs} />;
  return <Choice {...props} theirs={theirs.data} />;
}

function Choice({ draft, theirs, onLeave }: StaleProps & { theirs: Draft }): ReactNode {
  const { autosave } = draft;
  const { isSubmitted, version } = theirs;
  const takeTheirs = useSubmit(async () => {
    const text = draftText.parse(theirs);
    await autosave.takeTheirs(text, version);
    draft.fill(text);
    if (isSubmitted) onLeave();
  });
  return (
    <div className="flex flex-col gap-4">
      <p className="text-sm text-muted">
        {isSubmitted && `${t('The other text has already been submitted.')} `}
        {t('Struck words are only in the other text, and underlined words only in this tab’s.')}
      </p>
      <ArticleDifference before={theirs} after={autosave.text} />
      {takeTheirs.failure && <Notice kind="error">{takeTheirs.failure}</Notice>}
      <div className="flex flex-wrap justify-end gap-3">
        <Button variant="secondary" busy={takeTheirs.isBusy} onClick={() => void takeTheirs.submit()}>
          {t('Use the other text')}
        </Button>
        <Button onClick={() => void autosave.keepMine(isSubmitted ? 0 : version)}>
          {isSubmitted ? t('Keep this text as a new draft') : t('Keep this tab’s text')}
        </Button>
      </div>
    </div>
  );
}
