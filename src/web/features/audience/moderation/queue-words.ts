import type { Measure } from '#contract/calls/moderation.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import type { HoldReason } from '#contract/moderation.ts';
import type { Dates } from '#web/shared/formats/dates.ts';

export const queueViews = [
  { value: 'pending', label: msg('Waiting') },
  { value: 'reported', label: msg('Reported') },
  { value: 'approved', label: msg('Approved') },
  { value: 'hidden', label: msg('Removed') },
  { value: 'writers', label: msg('Restricted') },
] as const;

export const kindChoices = [
  { value: undefined, label: msg('Everything') },
  { value: 'comment', label: msg('Comments') },
  { value: 'review', label: msg('Reviews') },
  { value: 'feedback', label: msg('Feedback') },
] as const;

export const holdNames: Record<HoldReason, Message> = {
  listedWord: msg('Has a listed word'),
  repeat: msg('Repeats another comment'),
  link: msg('Has a link'),
  onApproval: msg('Writer is on approval'),
  flood: msg('Came in a flood'),
  newcomer: msg('Newcomer'),
  all: msg('All comments wait'),
  moderator: msg('Put back to wait'),
};

export function nameOfMeasure({ kind, endsAt }: Measure, dates: Dates): string {
  if (endsAt) return t('Paused until {time}', { time: dates.withTime(endsAt) });
  return t(
    '{kind, select, warned {Warned} onApproval {On approval} barred {Barred} other {Restriction lifted}}',
    { kind },
  );
}
