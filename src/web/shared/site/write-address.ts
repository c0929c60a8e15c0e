/** What the story editor opens. With neither id, a new story. */
export interface StoryTarget {
  draftId?: string;
  articleId?: string;
  /** For an editor: the author's edit, and not the approved text beside it. */
  wantsAuthors?: boolean;
  /** A new story that starts as a copy of this original. */
  translation?: { originalId: string; language: string };
}

export const writePath = '/write';

export function writeAddress({ draftId, articleId, wantsAuthors, translation }: StoryTarget = {}): string {
  const query = new URLSearchParams({
    ...(articleId && { article: articleId }),
    ...(wantsAuthors && { text: 'edit' }),
    ...(translation && { translate: translation.originalId, into: translation.language }),
    ...(draftId && { draft: draftId }),
  }).toString();
  return query ? `${writePath}?${query}` : writePath;
}

export function storyTargetIn(query: URLSearchParams): StoryTarget {
  const [originalId, language] = [query.get('translate'), query.get('into')];
  return {
    translation: originalId && language ? { originalId, language } : undefined,
    draftId: query.get('draft') ?? undefined,
    articleId: query.get('article') ?? undefined,
    wantsAuthors: query.get('text') === 'edit',
  };
}
