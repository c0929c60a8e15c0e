import type { DeskFilters } from '#contract/calls/review.ts';
import { msg } from '#contract/messages.ts';
import { choiceIn, pageIn, searchIn } from '#web/shared/desk/list-address.ts';

export const statusChoices = [
  { value: undefined, label: msg('All') },
  { value: 'pending', label: msg('Pending') },
  { value: 'changesRequested', label: msg('Changes requested') },
  { value: 'scheduled', label: msg('Scheduled') },
  { value: 'approved', label: msg('Approved') },
  { value: 'decline', label: msg('Declined') },
  { value: 'unpublished', label: msg('Unpublished') },
  { value: 'premium', label: msg('Premium') },
  { value: 'featured', label: msg('Featured') },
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
