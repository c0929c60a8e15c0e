export const storyKinds = ['draft', 'article'] as const;

/** What people work on together: a draft until it is sent, and from then on its article. */
export interface StoryName {
  kind: (typeof storyKinds)[number];
  id: string;
}

export const previewDays = { usual: 7, most: 30 };

/** An open story says so every `renewed`, and counts as closed `lapses` after it last did. */
export const presenceMs = { renewed: 15_000, lapses: 40_000 };
