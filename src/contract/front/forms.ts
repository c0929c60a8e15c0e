export const storyForms = ['lead', 'followers', 'columns', 'list', 'opinion', 'pictures'] as const;
export type StoryForm = (typeof storyForms)[number];

export const fillSources = ['none', 'newest', 'featured', 'mostRead', 'tag', 'publisher', 'author'] as const;
export type FillSource = (typeof fillSources)[number];

export const frontLimits = { blocks: 40, stories: 30, questions: 30, text: 5_000, history: 50 } as const;

/** How many stories each form has room for. */
export const roomIn: Record<StoryForm, { usual: number; most: number }> = {
  lead: { usual: 1, most: 1 },
  followers: { usual: 6, most: 9 },
  columns: { usual: 4, most: frontLimits.stories },
  list: { usual: 6, most: frontLimits.stories },
  opinion: { usual: 4, most: 12 },
  pictures: { usual: 4, most: 12 },
};

export function placesIn(block: {
  form: StoryForm;
  count: number | null;
  fill: { from: FillSource };
}): number {
  const { usual, most } = roomIn[block.form];
  return Math.min(most, block.count ?? (block.fill.from === 'none' ? most : usual));
}
