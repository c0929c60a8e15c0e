import type { DeskFilters } from '#contract/calls/review.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { msg } from '#contract/messages.ts';
import { choiceIn, nameIn, pageIn, searchIn } from '#web/shared/desk/list-address.ts';

export const viewChoices = [
  { value: undefined, label: msg('Waiting') },
  { value: 'changesRequested', label: msg('Changes requested') },
  { value: 'scheduled', label: msg('Scheduled') },
] as const;

export const kindChoices = [
  { value: 'new', label: msg('New articles') },
  { value: 'edit', label: msg('Edits') },
] as const;

export type QueueView = NonNullable<(typeof viewChoices)[number]['value']> | 'pending';
export type QueueFilters = DeskFilters & { status: QueueView };

export function queueFiltersIn(query: URLSearchParams): QueueFilters {
  return {
    page: pageIn(query),
    limit: defaultPageSize,
    order: 'oldest',
    status: choiceIn(query, 'view', viewChoices) ?? 'pending',
    kind: choiceIn(query, 'kind', kindChoices),
    publisher: nameIn(query, 'publisher'),
    tag: nameIn(query, 'tag'),
    search: searchIn(query),
  };
}
