import type { DesignName } from '#contract/designs.ts';
import { type Block, newBlock, originalFront } from '#contract/front/blocks.ts';
import type { FillSource, StoryForm } from '#contract/front/forms.ts';
import { t } from '#contract/messages.ts';

// No block fills from a tag, so each front works whatever the paper calls its sections.

export const designFronts: Record<DesignName, () => Block[]> = {
  daily: () => [
    stories('top', 'followers', 'featured', 6),
    stories('more', 'columns', 'newest', 4),
    stories('most-read', 'list', 'mostRead', 6, t('Most read')),
    newBlock('sponsor', { id: 'sponsor' }),
    stories('pictures', 'pictures', 'newest', 4, t('In pictures')),
    stories('brief', 'list', 'newest', 12, t('In brief')),
    newBlock('appeal', { id: 'appeal' }),
  ],
  magazine: () => [
    stories('cover', 'lead', 'featured', 1),
    stories('pictures', 'pictures', 'newest', 3),
    stories('features', 'columns', 'newest', 6, t('Features|long stories')),
    newBlock('sponsor', { id: 'sponsor' }),
    stories('writers', 'opinion', 'newest', 3, t('Our writers')),
    stories('most-read', 'list', 'mostRead', 4, t('Most read')),
    newBlock('appeal', { id: 'appeal' }),
  ],
  community: () => originalFront,
};

function stories(id: string, form: StoryForm, from: FillSource, count: number, title = ''): Block {
  return newBlock('stories', { id, title, form, count, fill: { from, value: '' } });
}
