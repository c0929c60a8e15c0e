/** What the story editor opens. With neither id, a new story. */
export interface StoryTarget {
  draftId?: string;
  articleId?: string;
  /** For an editor: the author's edit, and not the approved text beside it. */
  wantsAuthors?: boolean;
}

export const writePath = '/write';

export function writeAddress({ draftId, articleId, wantsAuthors }: StoryTarget = {}): string {
  const query = new URLSearchParams({
    ...(articleId && { article: articleId }),
    ...(wantsAuthors && { text: 'edit' }),
    ...(draftId && { draft: draftId }),
  }).toString();
  return query ? `${writePath}?${query}` : writePath;
}

export function storyTargetIn(query: URLSearchParams): StoryTarget {
  return {
    draftId: query.get('draft') ?? undefined,
    articleId: query.get('article') ?? undefined,
    wantsAuthors: query.get('text') === 'edit',
  };
}
