import { clsx } from 'clsx';
import { Fragment, type ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Container, Page } from '#web/ui/page.tsx';
import { viewOf } from './block-views.tsx';
import type { LoadedFront } from './load-front.server.ts';

interface FrontProps {
  front: LoadedFront;
  section?: string;
  isPreview?: boolean;
}

/** Blocks that share a container. The carousel at the top, and each band, is a stretch by itself. */
interface Stretch {
  kind: 'hero' | 'band' | 'column';
  blocks: ReactNode[];
}

export function FrontBlocks({ front, section = '', isPreview = false }: FrontProps): ReactNode {
  const { site, audience } = usePageFacts();
  const setting = { ...front, site, section, isPreview, hasPass: audience === 'passHolder' && !isPreview };
  const stretches: Stretch[] = [];
  for (const filled of front.blocks) {
    const view = viewOf(filled, setting);
    if (!view) continue;
    const { id } = filled.block;
    const last = stretches.at(-1);
    const kind = view.isBand ? 'band' : filled.block.kind === 'hero' && !last ? 'hero' : 'column';
    // The editor's screen finds a block by this mark.
    const block = isPreview ? (
      <div key={id} data-front-block={id} className="contents">
        {view.content}
      </div>
    ) : (
      <Fragment key={id}>{view.content}</Fragment>
    );
    if (kind === 'column' && last?.kind === kind) last.blocks.push(block);
    else stretches.push({ kind, blocks: [block] });
  }
  if (stretches.length === 0) return !section && <NothingArranged />;

  return stretches.map(({ kind, blocks }, index) => {
    if (kind === 'band') return <Fragment key={index}>{blocks}</Fragment>;
    if (kind === 'hero')
      return (
        <Container key={index} className="pt-4 pb-10 md:pt-6 md:pb-12">
          {blocks}
        </Container>
      );
    const endsPage = index === stretches.length - 1 && !section;
    return (
      <Page
        key={index}
        className={clsx(
          'flex flex-col gap-12 md:gap-16',
          index === 0 && 'pt-5 md:pt-7',
          index > 0 && endsPage && 'below-the-fold',
          !endsPage && 'pb-10 md:pb-14',
        )}
      >
        {blocks}
      </Page>
    );
  });
}

function NothingArranged(): ReactNode {
  return (
    <Page>
      <EmptyState
        title={t('The next edition is on its way')}
        action={<ButtonLink to="/allArticles">{t('Browse all articles')}</ButtonLink>}
      />
    </Page>
  );
}
