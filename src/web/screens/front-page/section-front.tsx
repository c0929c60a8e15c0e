import type { ReactNode } from 'react';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import type { Tag } from '#contract/tags.ts';
import { ArticleGrid } from '#web/features/newsroom/articles/article-grid.tsx';
import type { Listing } from '#web/features/newsroom/articles/listing.server.ts';
import { SponsorSlot } from '#web/shared/site/sponsor-slot.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { FrontBlocks } from './front-blocks.tsx';
import type { LoadedFront } from './load-front.server.ts';

interface SectionProps {
  tag: Tag;
  listing: Listing;
  /** On the first page. */
  front?: LoadedFront;
  isPreview?: boolean;
}

/** A section's front, if it has one, and then those of its stories that do not stand in that. */
export function SectionFront({ tag, listing, front, isPreview }: SectionProps): ReactNode {
  const shown = new Set(front?.blocks.flatMap(({ stories }) => stories.map(({ _id }) => _id)));
  const header = { kicker: t('Section'), title: localName(tag.label) };
  const grid = (
    <ArticleGrid
      listing={listing}
      skips={shown}
      empty={
        <EmptyState
          title={t('No articles found.')}
          action={<ButtonLink to="/allArticles">{t('Browse all articles')}</ButtonLink>}
        >
          {t('This section’s first story is still to come.')}
        </EmptyState>
      }
    />
  );
  const sponsor = <SponsorSlot place="section" className="mt-12 border-t pt-8" />;
  if (!front?.blocks.length)
    return (
      <Page>
        <PageHeader {...header} />
        {grid}
        {sponsor}
      </Page>
    );
  const hasMore =
    shown.size === 0 || listing.total > listing.items.filter(({ _id }) => shown.has(_id)).length;
  return (
    <>
      <Page className="pb-0">
        <PageHeader {...header} className="mb-0 border-b-4 border-double border-ink pb-4" />
      </Page>
      <FrontBlocks front={front} section={tag.value} isPreview={isPreview} />
      <Page className="pt-0">
        {hasMore && grid}
        {sponsor}
      </Page>
    </>
  );
}
