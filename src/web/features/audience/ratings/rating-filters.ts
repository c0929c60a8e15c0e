export const ratingStatuses = [
  { value: 'pending', label: 'Waiting' },
  { value: 'approved', label: 'Approved' },
  { value: 'hidden', label: 'Hidden' },
] as const;

export const ratingKinds = [
  { value: undefined, label: 'Everything' },
  { value: 'feedback', label: 'Feedback' },
  { value: 'review', label: 'Reviews' },
] as const;
