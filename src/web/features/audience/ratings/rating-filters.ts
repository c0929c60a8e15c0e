import { msg } from '#contract/messages.ts';

export const ratingStatuses = [
  { value: 'pending', label: msg('Waiting') },
  { value: 'approved', label: msg('Approved') },
  { value: 'hidden', label: msg('Hidden') },
] as const;

export const ratingKinds = [
  { value: undefined, label: msg('Everything') },
  { value: 'feedback', label: msg('Feedback') },
  { value: 'review', label: msg('Reviews') },
] as const;
