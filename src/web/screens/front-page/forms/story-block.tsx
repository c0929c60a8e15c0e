import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { tagPath } from '#contract/addresses.ts';
import { personIdOf } from '#contract/bylines.ts';
import type { ArticleCard } from '#contract/calls/articles.ts';
import type { BlockOf } from '#contract/front/blocks.ts';
import type { StoryForm } from '#contract/front/forms.ts';
import { t } from '#contract/messages.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Container, SectionHeading } from '#web/ui/page.tsx';
import { Columns } from './columns.tsx';
import type { FormProps } from './form-parts.tsx';
import { GreatLead } from './great-lead.tsx';
import { HeadlineList } from './headline-list.tsx';
import { LeadWithFollowers } from './lead-with-followers.tsx';
import { Opinion } from './opinion.tsx';
import { PictureStrip } from './picture-strip.tsx';

/** A form with a `ground` runs from edge to edge on it. Pictures stand on the dark palette in both themes. */
const forms: Record<StoryForm, { Form: (props: FormProps) => ReactNode; ground?: string }> = {
  lead: { Form: GreatLead },
  followers: { Form: LeadWithFollowers },
  columns: { Form: Columns },
  list: { Form: HeadlineList },
  opinion: { Form: Opinion, ground: 'bg-wash' },
  pictures: { Form: PictureStrip, ground: 'dark bg-raised text-ink' },
};

export function isBand(form: StoryForm): boolean {
  return forms[form].ground !== undefined;
}

interface BlockProps {
  block: BlockOf<'stories'>;
  stories: ArticleCard[];
  section: string;
  isTop: boolean;
}

export function StoryBlock({ block, stories: [first, ...rest], section, isTop }: BlockProps): ReactNode {
  if (!first) return null;
  const { title, fill, form, articleIds } = block;
  const { Form, ground } = forms[form];
  const id = title ? `front-${block.id}` : undefined;
  const more = pathToMore(block, [first, ...rest], section);
  const inside = (
    <>
      {title && (
        <SectionHeading
          id={id}
          title={<bdi>{title}</bdi>}
          className={clsx('mb-4 md:mb-5', ground && 'border-t-0 pt-0')}
          actions={
            more && (
              <ButtonLink to={more} variant="text" size="small" aria-describedby={id}>
                {t('See all')} <ArrowRight size={16} />
              </ButtonLink>
            )
          }
        />
      )}
      <Form
        stories={[first, ...rest]}
        look={{ as: title ? 'h3' : 'h2', knownTags: fill.from === 'tag' ? [section, fill.value] : [section] }}
        isTop={isTop}
        isRanking={fill.from === 'mostRead' && articleIds.length === 0}
      />
    </>
  );
  return (
    <section
      aria-labelledby={id}
      data-form={form}
      className={clsx(ground ? [ground, 'story-band py-8 md:pt-10 md:pb-12'] : !title && 'untitled-block')}
    >
      {ground ? <Container>{inside}</Container> : inside}
    </section>
  );
}

function pathToMore(
  { fill: { from, value } }: BlockOf<'stories'>,
  stories: ArticleCard[],
  section: string,
): string | undefined {
  if (from === 'tag') return value && value !== section ? tagPath(value) : undefined;
  if (from === 'publisher') return stories.find(({ publisherId }) => publisherId === value)?.publisherPath;
  if (from === 'author')
    return stories.flatMap(({ bylines }) => bylines).find((byline) => personIdOf(byline) === value)?.path;
  return from === 'newest' && !section ? '/allArticles' : undefined;
}
