import { msg } from './messages.ts';
import { type Actor, can } from './permissions.ts';

/** A reported comment is still public. As a filter, `pending` takes in the reported too. */
export const queueStatuses = ['pending', 'reported', 'approved', 'hidden'] as const;
export type QueueStatus = (typeof queueStatuses)[number];

export const queueKinds = ['comment', 'review', 'feedback'] as const;
export type QueueKind = (typeof queueKinds)[number];

export const holdReasons = [
  'listedWord',
  'repeat',
  'link',
  'onApproval',
  'flood',
  'newcomer',
  'all',
  'moderator',
] as const;
export type HoldReason = (typeof holdReasons)[number];

export const reportReasons = ['abuse', 'spam', 'untrue', 'private', 'other'] as const;
export type ReportReason = (typeof reportReasons)[number];

export const reportReasonNames = {
  abuse: msg('Abusive or hateful'),
  spam: msg('Spam or advertising'),
  untrue: msg('Untrue or defamatory'),
  private: msg('Gives away private details'),
  other: msg('Something else'),
} satisfies Record<ReportReason, unknown>;

/** Each but a warning replaces the one before. */
export const measureKinds = ['warned', 'onApproval', 'paused', 'barred', 'lifted'] as const;
export type MeasureKind = (typeof measureKinds)[number];

export const newAccountDays = 7;

/** Nobody judges their own comment but an admin, who may have no colleague. */
export function mayDecideOnComment(actor: Actor | undefined, writerId: string | null): boolean {
  return writerId !== actor?.id || can(actor, 'people.manage');
}

export const ownCommentRefusal = msg('This comment is your own, so a colleague decides on it.');
