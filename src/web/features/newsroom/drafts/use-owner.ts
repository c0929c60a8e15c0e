import type { Byline } from '#contract/byline-fields.ts';
import { useSession } from '#web/shared/session/session.tsx';
import type { OpenedDraft } from './open-draft.ts';

/** The bylines of a story whose form names none: its owner, who for a new story is the writer. */
export function useOwner({ article, owner }: Pick<OpenedDraft, 'article' | 'owner'>): Omit<Byline, 'path'>[] {
  const { me } = useSession();
  if (!article && owner) return [{ userId: owner._id, name: owner.name, photo: owner.photo }];
  if (!article) return me ? [{ userId: me._id, name: me.name, photo: me.photoURL }] : [];
  const { authorId, ownerName, bylines } = article;
  if (!authorId || bylines.length === 0) return [];
  const photo = bylines.find(({ userId }) => userId === authorId)?.photo ?? null;
  return [{ userId: authorId, name: ownerName ?? '', photo }];
}
