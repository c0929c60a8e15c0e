import { msg } from './messages.ts';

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
