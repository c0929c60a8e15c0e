import type { ReactNode } from 'react';
import { awaitsDecision, isCleared } from '#contract/article-status.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { Button, type ButtonLook } from '#web/ui/button.tsx';
import type { Select, Task } from './selection.ts';
import { useDecisions } from './use-decisions.ts';

interface StateActionsProps {
  article: DeskCard;
  onOpen: Select;
  place: 'reader' | 'card' | 'row';
}

/** The buttons for what an article's state allows. */
export function StateActions({ article, onOpen, place }: StateActionsProps): ReactNode {
  const { approve, publish, unpublish } = useDecisions();
  const { status } = article;
  const isWaiting = awaitsDecision(article);
  const look = (
    variant: ButtonLook['variant'],
    key?: string,
  ): ButtonLook & { 'aria-keyshortcuts'?: string } => ({
    size: 'small',
    variant: place === 'row' ? 'quiet' : variant,
    className: place === 'row' ? 'px-2!' : place === 'card' ? 'grow' : 'max-sm:grow',
    'aria-keyshortcuts': key,
  });
  const opens = (task: Task) => (): void => onOpen({ task, article, isFromReader: place === 'reader' });
  const scheduleButton = (
    <Button {...look('secondary', 'S')} onClick={opens('schedule')}>
      {status === 'scheduled' ? t('Reschedule') : t('Schedule')}
    </Button>
  );
  const unpublishButton = isCleared(article) && (
    <ActionButton {...look('secondary')} action={() => unpublish(article, onOpen)}>
      {t('Unpublish')}
    </ActionButton>
  );
  const correctButton = status === 'approved' && (
    <Button {...look('secondary')} onClick={opens('correct')}>
      {t('Add correction')}
    </Button>
  );

  if (isWaiting) {
    return (
      <>
        <ActionButton {...look('primary', 'A')} action={() => approve(article, onOpen)}>
          {t('Approve')}
        </ActionButton>
        {place !== 'card' && status !== 'approved' && scheduleButton}
        {place !== 'card' && (
          <Button {...look('secondary', 'C')} onClick={opens('requestChanges')}>
            {t('Ask for changes')}
          </Button>
        )}
        <Button {...look('danger', 'D')} onClick={opens('decline')}>
          {t('Decline')}
        </Button>
        {place === 'reader' && correctButton}
        {place === 'reader' && unpublishButton}
      </>
    );
  }
  return (
    <>
      {['scheduled', 'unpublished'].includes(status) && (
        <>
          <ActionButton {...look('primary', 'A')} action={() => publish(article, onOpen)}>
            {status === 'unpublished' && article.wasLive ? t('Republish') : t('Publish now')}
          </ActionButton>
          {scheduleButton}
        </>
      )}
      {place === 'reader' && correctButton}
      {unpublishButton}
    </>
  );
}
