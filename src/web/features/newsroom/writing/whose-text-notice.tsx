import type { ReactNode } from 'react';
import type { Manuscript } from '#contract/calls/articles.ts';
import { msg, t } from '#contract/messages.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { isAuthorsEdit } from './open-edit.ts';

const edits = {
  pending: msg('The author has an edit that nobody has approved yet.'),
  decline: msg('The author has an edit that was declined.'),
  changesRequested: msg('The author has an edit that was sent back for changes.'),
};

/** Tells an editor which of an article's two texts the form holds, and offers the other. */
export function WhoseTextNotice({
  article,
  onSwitch,
}: {
  article: Manuscript;
  onSwitch?: () => void;
}): ReactNode {
  if (!article.revisionStatus) return null;
  const isAuthors = isAuthorsEdit(article);
  const action = onSwitch && (
    <Button variant="secondary" size="small" onClick={onSwitch}>
      {isAuthors ? t('Open the approved text') : t('Open the author’s edit')}
    </Button>
  );
  return isAuthors ? (
    <Notice kind="pending" title={t('This is the author’s edit, not the approved text.')} action={action}>
      {t('Updating approves all of it.')}
    </Notice>
  ) : (
    <Notice title={t('You are editing the approved text.')} action={action}>
      {t(edits[article.revisionStatus])}{' '}
      {t(
        'Updating leaves it out. If it is approved later, it replaces your change to any field that it changes too.',
      )}
    </Notice>
  );
}
