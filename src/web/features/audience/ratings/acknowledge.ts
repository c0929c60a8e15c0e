import type { Rating } from '#contract/calls/ratings.ts';
import { notify } from '#web/ui/popups.ts';

/** Only an opinion that was sent again unchanged comes back already decided. */
export function acknowledge(kind: 'feedback' | 'review', opinion: Rating | null): void {
  if (opinion?.status === 'approved') notify(`Nothing has changed, so your ${kind} stays published.`);
  else if (opinion?.status === 'hidden') notify(`Nothing has changed, so your ${kind} stays unpublished.`);
  else notify(`Thank you. Your ${kind} will appear once an editor has approved it.`, 'success');
}
