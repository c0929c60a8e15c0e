import { OwnUpdates } from '#web/features/newsroom/live/own-updates.tsx';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { FreeRead } from '#contract/calls/free-reads.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { FreeReadOffer } from '#web/features/billing/free-reads/free-read-offer.tsx';
import { FreeReadStrip } from '#web/features/billing/free-reads/free-read-strip.tsx';
import { useFreeRead } from '#web/features/billing/free-reads/use-free-read.ts';
import { ArticleBody, textWidth } from '#web/features/newsroom/articles/article-text.tsx';
import { CorrectionNotes } from '#web/features/newsroom/articles/correction-notes.tsx';
import { personalIsland } from '#web/shared/session/personal-island.tsx';
import { remembering } from '#web/shared/session/remembered-path.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';

interface OwnTextProps {
  articleId: string;
  writerIds: string[];
}

/** A shared page locks a premium article for every member, so its author or a free read fetches the rest afterwards. */
function OwnText({ articleId, writerIds }: OwnTextProps): ReactNode {
  const { me } = useSession();
  const isOwn = writerIds.includes(me?._id ?? '');
  const freeRead = useFreeRead(articleId, Boolean(me) && !isOwn);
  const [wasAskedFor, setAskedFor] = useState(false);
  const whole = useQuery({
    queryKey: ['ownArticle', articleId],
    queryFn: () => api('GET /approvedArticles/:id', { params: { id: articleId } }),
    enabled: isOwn || wasAskedFor || freeRead.data?.isSpent === true,
    // A session that ends must not take away what is being read.
    staleTime: Infinity,
  });

  if (whole.data && !whole.data.locked) {
    return (
      <div
        data-own-text=""
        ref={wasAskedFor ? takeFocus : undefined}
        tabIndex={-1}
        className="space-y-7 outline-none"
      >
        <div className={textWidth}>
          <ArticleBody article={whole.data} />
        </div>
        {whole.data.isLiveBlog && <OwnUpdates articleId={articleId} />}
        <CorrectionNotes corrections={whole.data.corrections} />
        {freeRead.data?.isSpent && <FreeReadNote freeRead={freeRead.data} from={whole.data.path} />}
      </div>
    );
  }
  if (whole.error) {
    const title = isOwn
      ? t('The rest of your article could not be loaded')
      : t('The rest of this article could not be loaded');
    return (
      <div data-own-text="">
        <RetryNotice title={title} query={whole} />
      </div>
    );
  }
  if (isOwn) return null;
  if (whole.isFetching) return <FreeReadStrip text={t('Opening the rest of this article…')} />;
  return <FreeReadOffer articleId={articleId} query={freeRead} onOpened={() => setAskedFor(true)} />;
}

/** The button that had the focus is gone. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

function FreeReadNote({ freeRead: { limit, left }, from }: { freeRead: FreeRead; from: string }): ReactNode {
  const { site } = usePageFacts();
  if (limit === 0) return null;
  return (
    <FreeReadStrip
      text={t(
        'This is one of your free articles, and it stays open to you. You have {left, plural, =0 {none} other {#}} left this month.',
        { left },
      )}
    >
      {site.gateway !== null && (
        <ButtonLink to={remembering('/subscriptions', from)} variant="secondary" className="max-sm:w-full">
          {t('See the plans')}
        </ButtonLink>
      )}
    </FreeReadStrip>
  );
}

export default personalIsland('own-text', OwnText, { wakes: 'load' });
