import type { EditionChoices } from '#contract/calls/editions.ts';
import type { ListPart } from '#contract/delivery.ts';
import { type Message, msg } from '#contract/messages.ts';

export const partNames: Record<ListPart, Message> = {
  all: msg('Everyone on it'),
  free: msg('Its free readers'),
  paying: msg('Its paying readers'),
};

export function readersOf({ lists }: EditionChoices, to: { listId: string; part: ListPart }): number {
  return lists.find(({ _id }) => _id === to.listId)?.readers[to.part] ?? 0;
}
