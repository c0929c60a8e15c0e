import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { SaveStatus } from '#web/features/newsroom/drafts/draft-bar.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { Badge } from '#web/ui/badge.tsx';
import { useStory } from './use-story.ts';

/** Where the story stands, the way to its page, and where the text on this one is kept. */
export function StoryState(): ReactNode {
  const { article, draft } = useStory();
  const isSafe = !draft.isAtRisk && !draft.isUploading;
  return (
    <>
      <p role="status" className="flex flex-none">
        {draft.isShared ? <Badge>{t('Shared draft')}</Badge> : <StateBadge article={article} />}
      </p>
      {article?.status === 'approved' && (
        <a
          href={article.path}
          className="link flex h-11 flex-none items-center gap-0.5 text-[0.8125rem] font-semibold"
        >
          {t('View story')}
          <ArrowUpRight size={14} className="max-sm:hidden rtl:-scale-x-100" />
        </a>
      )}
      <p className="small-print min-w-0 grow truncate">
        {article && isSafe && draft.phase === 'untouched' && <SetTime article={article} />}
        {article && isSafe && draft.phase === 'saved' && t('Changes kept as a draft')}
        {!(article && isSafe && ['untouched', 'saved'].includes(draft.phase)) && <SaveStatus draft={draft} />}
      </p>
    </>
  );
}

function StateBadge({ article }: { article: Manuscript | undefined }): ReactNode {
  switch (article?.status) {
    case 'approved':
      return <Badge tone="success">{t('Live')}</Badge>;
    case 'scheduled':
      return <Badge tone="success">{t('Scheduled')}</Badge>;
    case 'pending':
      return <Badge tone="pending">{t('Awaits review')}</Badge>;
    case 'changesRequested':
      return <Badge>{t('Changes requested')}</Badge>;
    case 'decline':
      return <Badge tone="danger">{t('Declined')}</Badge>;
    case 'binned':
      return <Badge tone="danger">{t('In the bin')}</Badge>;
    default:
      return <Badge>{article?.wasLive ? t('Unpublished') : t('Draft')}</Badge>;
  }
}

function SetTime({ article: { publishAt } }: { article: Manuscript }): ReactNode {
  const dates = useDates();
  return publishAt && <time dateTime={publishAt}>{dates.withTime(publishAt)}</time>;
}
