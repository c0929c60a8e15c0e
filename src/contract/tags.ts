export interface Tag {
  value: string;
  label: string;
}

export interface TagLists {
  tags: Tag[];
  /** No longer offered, though articles may carry them. */
  removedTags: Tag[];
}

/** How many tags, from the first, stand under the masthead. */
export const sectionsShown = 12;

export function allTags({ tags, removedTags }: TagLists): Tag[] {
  return [...tags, ...removedTags];
}

export function findTag(lists: TagLists, value: string): Tag | undefined {
  return allTags(lists).find((tag) => tag.value === value);
}

// verbatim: a new site's own content, which its owner rewrites
export const defaultTags: Tag[] = [
  { value: 'news', label: 'News' },
  { value: 'technology', label: 'Technology' },
  { value: 'sports', label: 'Sports' },
  { value: 'politics', label: 'Politics' },
  { value: 'entertainment', label: 'Entertainment' },
  { value: 'science', label: 'Science' },
  { value: 'health', label: 'Health' },
  { value: 'finance', label: 'Finance' },
  { value: 'worldNews', label: 'World News' },
  { value: 'travel', label: 'Travel' },
  { value: 'art', label: 'Art & Culture' },
  { value: 'ai', label: 'AI' },
  { value: 'innovation', label: 'Innovation' },
  { value: 'climateChange', label: 'Climate change' },
  { value: 'environment', label: 'Environment' },
  { value: 'economy', label: 'Economy' },
];
