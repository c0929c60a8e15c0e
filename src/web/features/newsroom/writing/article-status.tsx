import { type ReactNode, useState } from 'react';
import { standingOf } from '#contract/article-status.ts';
import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { NotesLink } from '#web/features/newsroom/notes/notes-link.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DiscardEditButton } from './discard-edit-button.tsx';

/** Where an article stands, and below that where an edit of it stands while it is live. */
export function ArticleStatus({ article }: { article: Manuscript }): ReactNode {
  const { status, revisionStatus, declineReason, publishAt, noteCount, marginCommentCount } = article;
  const standing = standingOf(article);
  const dates = useDates();
  return (
    <div className="flex flex-col items-end font-medium md:items-start">
      {status === 'approved' && <span className="capitalize">{t('approved')}</span>}
      {status === 'pending' && <span className="text-premium-ink capitalize">{t('pending')}</span>}
      {status === 'decline' && <Declined label={t('Declined')} reason={declineReason} />}
      {status === 'scheduled' && publishAt && (
        <span className="max-md:text-end">
          {t('Scheduled for {time}', { time: dates.withTime(publishAt) })}
        </span>
      )}
      {status === 'unpublished' && <span>{article.wasLive ? t('Unpublished') : t('Draft')}</span>}
      {[status, revisionStatus].includes('changesRequested') && (
        <span className="text-accent">{t('Changes requested')}</span>
      )}
      {revisionStatus && standing === 'pending' && (
        <span className="text-premium-ink">{t('Edit awaits review')}</span>
      )}
      {standing === 'held' && (
        <span className="text-muted max-md:text-end">{t('Edit on hold: Update sends it for review')}</span>
      )}
      {revisionStatus === 'decline' && <Declined label={t('Edit declined')} reason={declineReason} />}
      {revisionStatus && <DiscardEditButton article={article} />}
      <NotesLink articleId={article._id}>
        {noteCount > 0
          ? t('{count, plural, one {# note} other {# notes}}', { count: noteCount })
          : t('Add a note')}
      </NotesLink>
      {marginCommentCount > 0 && (
        <NotesLink articleId={article._id} opens="margin">
          {t('{count, plural, one {# margin comment} other {# margin comments}}', {
            count: marginCommentCount,
          })}
        </NotesLink>
      )}
    </div>
  );
}

function Declined({ label, reason }: { label: string; reason: string | null }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="flex items-center gap-x-3 whitespace-nowrap max-md:flex-wrap max-md:justify-end">
      <span className="text-danger">{label}</span>
      <Button variant="text" size="small" className="text-ink underline" onClick={() => setOpen(true)}>
        {t('View Reason')}
      </Button>
      <Dialog title={t('Decline Reason')} open={isOpen} closesOnOutsideClick onClose={() => setOpen(false)}>
        <p dir="auto" className="body-text whitespace-pre-line">
          {reason || t('No reason provided.')}
        </p>
      </Dialog>
    </div>
  );
}
