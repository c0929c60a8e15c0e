import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Me } from '#contract/calls/accounts.ts';
import type { ArticleCard } from '#contract/calls/articles.ts';
import type { Coverage, LiveUpdate } from '#contract/calls/live.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { quietApi } from '#web/api/api.ts';
import { LiveBadge } from '#web/features/newsroom/articles/story-parts.tsx';
import { actorOf } from '#web/shared/session/actor.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { CoverageButton } from './coverage-button.tsx';
import { DeskUpdate } from './desk-update.tsx';
import { PostForm } from './post-form.tsx';

export interface LiveDeskProps {
  me: Me;
  story: ArticleCard;
  coverage: Coverage;
}

const rereadMs = 10_000;

/** Where staff post to a live story, and look after its updates. */
export function LiveDesk({ me, story, coverage: served }: LiveDeskProps): ReactNode {
  const { _id: id, articleTitle, path } = story;
  const actor = actorOf(me);
  const [pageOf, turnTo] = useState<string>();
  const [corrected, setCorrected] = useState<LiveUpdate[]>([]);
  const query = useQuery({
    queryKey: ['coverage', id, pageOf],
    queryFn: () => readCoverage(id, pageOf),
    placeholderData: keepPreviousData,
    refetchInterval: rereadMs,
    staleTime: 0,
    gcTime: 0,
  });
  const { state, updates, newerId, olderId } = query.data ?? served;
  const isRunning = state === 'running';
  const reread = (): Promise<unknown> => query.refetch();
  // Newer ones must not push an open correction off the page.
  const pushedOff = corrected.filter(({ _id }) => !updates.some((update) => update._id === _id));

  function turn(updateId: string): void {
    turnTo(updateId);
    document.getElementById('posted')?.focus();
  }

  return (
    <>
      <header className="mb-6">
        <p className="eyebrow mb-2 flex min-h-5 items-center gap-2 text-muted">
          {t('Live coverage')}
          {isRunning && <LiveBadge />}
        </p>
        <h1 dir="auto" className="headline text-2xl md:text-3xl">
          {articleTitle}
        </h1>
        <div className="mt-3 flex flex-wrap gap-2">
          <ButtonLink to={path} variant="secondary" size="small">
            {t('View the story')}
          </ButtonLink>
          {can(actor, 'articles.publish', { ownerId: story.authorId }) && (
            <>
              <ButtonLink to={writeAddress({ articleId: id })} variant="secondary" size="small">
                {t('Edit the story')}
              </ButtonLink>
              <CoverageButton articleId={id} isRunning={isRunning} onChanged={reread} />
            </>
          )}
        </div>
      </header>
      {!isRunning && (
        <Notice className="mb-6">{t('The coverage is not running, so nothing can be posted.')}</Notice>
      )}
      <PostForm
        articleId={id}
        signature={me.name}
        isRunning={isRunning}
        onAnswer={(isPosted) => (isPosted && pageOf ? turnTo(undefined) : void reread())}
      />
      <h2 id="posted" tabIndex={-1} className="eyebrow mt-10 mb-2 text-muted outline-none">
        {t('Posted so far')}
      </h2>
      <RetryNotice title={t('The updates could not be loaded.')} query={query} />
      {updates.length === 0 && (
        <p className="border-t py-5 text-sm text-muted">{t('The first update has not been posted yet.')}</p>
      )}
      {[...updates, ...pushedOff].map((update) => (
        <DeskUpdate
          key={update._id}
          {...{ update, reread, actor }}
          storyPath={path}
          isCorrecting={corrected.some(({ _id }) => _id === update._id)}
          setCorrecting={(isOpen) =>
            setCorrected((all) => [
              ...all.filter(({ _id }) => _id !== update._id),
              ...(isOpen ? [update] : []),
            ])
          }
        />
      ))}
      <div className="flex flex-wrap justify-between gap-3 border-t pt-5 empty:hidden">
        {newerId && (
          <Button variant="secondary" onClick={() => turn(newerId)}>
            {t('Newer updates')}
          </Button>
        )}
        {olderId && (
          <Button variant="secondary" onClick={() => turn(olderId)}>
            {t('Older updates')}
          </Button>
        )}
      </div>
    </>
  );
}

/** Quietly, since an ended session must not take anybody from what they are typing. */
async function readCoverage(id: string, update: string | undefined): Promise<Coverage> {
  const coverage = await quietApi('GET /approvedArticles/:id/coverage', {
    params: { id },
    query: { update },
  });
  if (coverage.state === 'locked') throw new Error(t('Please sign in to do this.'));
  return coverage;
}
