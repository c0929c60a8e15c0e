import type { Byline } from '#contract/byline-fields.ts';
import type { Manuscript } from '#contract/calls/articles.ts';
import { useSession } from '#web/shared/session/session.tsx';

export type Credited = Pick<Manuscript, 'authorId' | 'ownerName' | 'bylines'>;

/** The bylines of a story whose form names none: its owner, who for a new story is the writer. */
export function useOwner(article: Credited | null | undefined): Omit<Byline, 'path'>[] {
  const { me } = useSession();
  if (!article) return me ? [{ userId: me._id, name: me.name, photo: me.photoURL }] : [];
  const { authorId, ownerName, bylines } = article;
  if (!authorId || bylines.length === 0) return [];
  const photo = bylines.find(({ userId }) => userId === authorId)?.photo ?? null;
  return [{ userId: authorId, name: ownerName ?? '', photo }];
}
