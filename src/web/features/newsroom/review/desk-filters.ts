import type { DeskFilters } from '#contract/calls/review.ts';
import { choiceIn, pageIn, searchIn } from '#web/shared/desk/list-address.ts';

export const statusChoices = [
  { value: undefined, label: 'All' },
  { value: 'pending', label: 'Pending' },
  { value: 'changesRequested', label: 'Changes requested' },
  { value: 'scheduled', label: 'Scheduled' },
  { value: 'approved', label: 'Approved' },
  { value: 'decline', label: 'Declined' },
  { value: 'unpublished', label: 'Unpublished' },
  { value: 'premium', label: 'Premium' },
  { value: 'featured', label: 'Featured' },
] as const;

export const pageSizes = [3, 6, 9, 12, 15, 18].map((value) => ({ value }));
const defaultPageSize = 3;

export function deskFiltersIn(query: URLSearchParams): DeskFilters {
  return {
    page: pageIn(query),
    limit: choiceIn(query, 'limit', pageSizes) ?? defaultPageSize,
    status: choiceIn(query, 'status', statusChoices),
    search: searchIn(query),
  };
}
