import { type ReactNode, useState } from 'react';
import type { Manuscript } from '#contract/calls/articles.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';

/** Where an article stands, and below that where an edit of it stands while it is live. */
export function ArticleStatus({ article }: { article: Manuscript }): ReactNode {
  const { status, revisionStatus, declineReason } = article;
  return (
    <div className="flex flex-col items-end font-medium md:items-start">
      {status === 'approved' && <span className="capitalize">{status}</span>}
      {status === 'pending' && <span className="text-premium-ink capitalize">{status}</span>}
      {status === 'decline' && <Declined label="Declined" reason={declineReason} />}
      {revisionStatus === 'pending' && <span className="text-premium-ink">Edit awaits review</span>}
      {revisionStatus === 'decline' && <Declined label="Edit declined" reason={declineReason} />}
    </div>
  );
}

function Declined({ label, reason }: { label: string; reason: string | null }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="flex items-center gap-3 whitespace-nowrap">
      <span className="text-danger">{label}</span>
      <Button variant="text" size="small" className="text-ink underline" onClick={() => setOpen(true)}>
        View Reason
      </Button>
      <Dialog title="Decline Reason" open={isOpen} closesOnOutsideClick onClose={() => setOpen(false)}>
        <p dir="auto" className="body-text whitespace-pre-line">
          {reason || 'No reason provided.'}
        </p>
      </Dialog>
    </div>
  );
}
