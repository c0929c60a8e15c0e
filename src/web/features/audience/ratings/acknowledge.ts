import type { Rating } from '#contract/calls/ratings.ts';
import { msg, t } from '#contract/messages.ts';
import { notify } from '#web/ui/popups.ts';

const notes = {
  feedback: {
    approved: msg('Nothing has changed, so your feedback stays published.'),
    hidden: msg('Nothing has changed, so your feedback stays unpublished.'),
    pending: msg('Thank you. Your feedback will appear once an editor has approved it.'),
  },
  review: {
    approved: msg('Nothing has changed, so your review stays published.'),
    hidden: msg('Nothing has changed, so your review stays unpublished.'),
    pending: msg('Thank you. Your review will appear once an editor has approved it.'),
  },
};

/** Only an opinion that was sent again unchanged comes back already decided. */
export function acknowledge(kind: 'feedback' | 'review', opinion: Rating | null): void {
  const status = opinion?.status ?? 'pending';
  if (status === 'pending') notify(t(notes[kind].pending), 'success');
  else notify(t(notes[kind][status]));
}
