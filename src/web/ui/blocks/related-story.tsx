import type { ReactNode } from 'react';
import { liveStory } from '#contract/blocks/kinds/related-story.ts';
import type { LinkedStory } from '#contract/blocks/linked.ts';
import { prefixed } from '#contract/language-prefix.ts';
import { t } from '#contract/messages.ts';
import { Picture } from '../picture.tsx';
import type { BlockProps } from './block-props.ts';

export function RelatedStory({ block, outer, surroundings }: BlockProps<'relatedStory'>): ReactNode {
  const story = liveStory(block.facts, surroundings.linked);
  if (story) return <StoryCard {...outer} story={story} />;
  const { label } = block.facts;
  // Like the cut, this is only for those who write or review.
  return (
    <div {...outer} className="prose-absent">
      {surroundings.linked
        ? t('The related story “{label}” is not live, so readers see nothing here.', { label })
        : t('Related: {title}', { title: label })}
    </div>
  );
}

interface StoryCardProps {
  story: Omit<LinkedStory, 'href'>;
}

export function StoryCard({ story, ...outer }: StoryCardProps): ReactNode {
  return (
    <div {...outer} className="prose-related">
      <div className="min-w-0 grow">
        <div className="eyebrow text-accent">{t('Related')}</div>
        <a href={prefixed(story.path)} dir="auto" className="headline">
          {story.articleTitle}
        </a>
        {story.standfirst && (
          <div dir="auto" className="teaser mt-1 line-clamp-2 text-base max-sm:hidden">
            {story.standfirst}
          </div>
        )}
      </div>
      {story.articleImage && (
        <div className="w-20 shrink-0 sm:w-36 print:hidden">
          <Picture src={story.articleImage} focus={story.imageFocus} alt="" ratio="3/2" sizes="144px" />
        </div>
      )}
    </div>
  );
}
