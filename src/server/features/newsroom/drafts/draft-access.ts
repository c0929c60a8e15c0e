import { type Actor, can } from '#contract/permissions.ts';
import type { Tables } from '#server/platform/database/tables.ts';

/** A draft is its writer's alone until they share it with the desk. Whoever may open it may save it. */
export function mayOpenDraft(
  { authorId, sharedAt }: Pick<Tables['drafts'], 'authorId' | 'sharedAt'>,
  actor: Actor | undefined,
): boolean {
  return authorId === actor?.id || (sharedAt !== null && can(actor, 'articles.review'));
}
