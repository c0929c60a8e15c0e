import { useQuery } from '@tanstack/react-query';
import type { DraftCard } from '#contract/calls/drafts.ts';
import { api } from '#web/api/api.ts';
import { localCopies, syncCopies } from './local-copies.ts';

/** One that the server has not taken has no count of words. */
export type UnsentDraft = Omit<DraftCard, 'words'> & { words?: number };

/** The server's drafts and this browser's, after sending the server what it lacks. */
export function useUnsentDrafts(authorId: string, loaded: DraftCard[]): UnsentDraft[] {
  return useQuery<UnsentDraft[]>({
    queryKey: ['drafts', authorId],
    queryFn: () => listDrafts(authorId),
    initialData: loaded,
    gcTime: 0,
    staleTime: 0,
    refetchOnReconnect: true,
  }).data;
}

async function listDrafts(authorId: string): Promise<UnsentDraft[]> {
  const left = await syncCopies(localCopies(authorId));
  const drafts = new Map<string, UnsentDraft>((await api('GET /drafts')).map((draft) => [draft._id, draft]));
  for (const { draftId, articleId, articleVersion, editedAt, unsent } of left) {
    const articleTitle = unsent.at(-1)?.text.articleTitle ?? '';
    const { isArticleBinned = false, isShared = false } = drafts.get(draftId) ?? {};
    drafts.set(draftId, {
      _id: draftId,
      articleId,
      articleVersion,
      isArticleBinned,
      isShared,
      articleTitle,
      savedAt: editedAt,
    });
  }
  return [...drafts.values()].sort((a, b) => b.savedAt.localeCompare(a.savedAt));
}
