import type { ReactNode } from 'react';
import type { Changes, Coverage, KeyEvent, LiveUpdate, Standing } from '#contract/calls/live.ts';
import { prefixed } from '#contract/language-prefix.ts';
import { liveDeskPath, updateAnchor, updateLink, updatesOnPage } from '#contract/live.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { UpdateHead, UpdateText, useUpdateTime } from './update-parts.tsx';

// `follow-coverage.ts` reads the data attributes of this markup.

interface LiveCoverageProps {
  articleId: string;
  coverage: Coverage;
  /** Where its changes are asked for. */
  changesPath: string;
}

const anchor = 'updates';
const newest = `?#${anchor}`;
const pageLink = buttonClass({ variant: 'secondary' });

/** A page of a story's updates. */
export function LiveCoverage({ articleId, coverage, changesPath }: LiveCoverageProps): ReactNode {
  const { state, change, keyEvents, updates, newerId, olderId, isMissing } = coverage;
  const { audience } = usePageFacts();
  const isRunning = state === 'running';
  return (
    <section
      id={anchor}
      aria-labelledby="updates-heading"
      data-follows={isRunning ? prefixed(changesPath) : undefined}
      data-change={change}
      data-newest={newerId ? newest : undefined}
      className="max-w-[39rem] border-t-2 border-ink pt-3 print:max-w-none"
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 id="updates-heading" className="headline text-[1.625rem]">
          {t('Live updates')}
        </h2>
        {isRunning && audience === 'passHolder' && (
          <a
            href={prefixed(liveDeskPath(articleId))}
            className="link hidden py-2 text-sm writer:block print:hidden"
          >
            {t('Post an update')}
          </a>
        )}
      </div>
      <p role="status" data-state="" className="small-print mt-1">
        <StateLine {...coverage} />
      </p>
      {isMissing && (
        <Notice className="mt-4">{t('The update to which this link leads has been removed.')}</Notice>
      )}
      <div data-key-events="">
        <KeyEvents keyEvents={keyEvents} />
      </div>
      {newerId && (
        <p className="mt-6 flex flex-wrap gap-3 print:hidden">
          <a href={updateLink(newerId, anchor)} className={pageLink}>
            {t('Newer updates')}
          </a>
          <a href={newest} className={buttonClass({ variant: 'quiet' })}>
            {t('Go to the newest')}
          </a>
        </p>
      )}
      {isRunning && <NewUpdatesButton />}
      <div data-updates="" className="peer mt-8">
        {updates.map((update) => (
          <Update key={update._id} update={update} />
        ))}
      </div>
      {isRunning && updates.length === 0 && (
        <p className="hidden border-t py-6 font-serif text-lg text-soft peer-empty:block">
          {t('The first update has not been posted yet.')}
        </p>
      )}
      {olderId && (
        <p className="border-t pt-6 print:hidden">
          <a href={updateLink(olderId, anchor)} className={pageLink}>
            {t('Older updates')}
          </a>
        </p>
      )}
    </section>
  );
}

/** What an open page is told. */
export function LiveChanges({ changes }: { changes: Changes }): ReactNode {
  const { state, change, updates, removedIds, keyEvents, hasMore } = changes;
  return (
    <div data-change={change} data-next={hasMore ? 'now' : state === 'running' ? 'later' : undefined}>
      {state !== 'running' && (
        <p data-state="">
          <StateLine {...changes} />
        </p>
      )}
      {keyEvents && (
        <div data-key-events="">
          <KeyEvents keyEvents={keyEvents} />
        </div>
      )}
      <div data-updates="">
        {updates.map((update) => (
          <Update key={update._id} update={update} />
        ))}
        {removedIds.map((id) => (
          <p key={id} id={updateAnchor(id)} className="small-print border-t py-5 italic">
            {t('This update has been removed.')}
          </p>
        ))}
      </div>
    </div>
  );
}

/** Takes the place of the updates. */
export function NoCoverage({ isGone }: { isGone: boolean }): ReactNode {
  return (
    <Notice kind={isGone ? 'info' : 'error'}>
      {isGone
        ? t('This story is no longer published.')
        : t('The live updates could not be loaded. Please reload the page.')}
    </Notice>
  );
}

function StateLine({ state, endedAt }: Standing): ReactNode {
  const dates = useDates();
  if (state === 'running') return t('Newest first');
  if (state === 'locked')
    return t('New updates are no longer open to you. Reload the page to see how to go on.');
  return endedAt
    ? t('The coverage ended on {time}.', { time: dates.withTime(endedAt) })
    : t('The coverage has ended.');
}

function KeyEvents({ keyEvents }: { keyEvents: KeyEvent[] }): ReactNode {
  const timeOf = useUpdateTime();
  if (keyEvents.length === 0) return null;
  return (
    <nav aria-labelledby="key-events" className="mt-5 bg-wash px-4 pt-3 pb-1">
      <h3 id="key-events" className="eyebrow text-muted">
        {t('Key events')}
      </h3>
      <ol className="divide-y">
        {keyEvents.map(({ _id, title, postedAt }) => (
          <li key={_id}>
            <a href={updateLink(_id)} className="group flex min-h-11 flex-wrap items-baseline gap-x-3 py-2.5">
              <time dateTime={postedAt} className="small-print font-semibold tabular-nums">
                {timeOf(postedAt)}
              </time>
              <bdi className="min-w-0 grow basis-48 font-serif text-lg leading-tight font-semibold group-hover:underline">
                {title}
              </bdi>
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

/** It takes no room, so its coming moves nothing. It brings its labels along, since its script has no catalogue. */
function NewUpdatesButton(): ReactNode {
  const labels = Array.from({ length: updatesOnPage }, (_, place) =>
    t('{count, plural, one {# new update} other {# new updates}}', { count: place + 1 }),
  );
  labels.push(t('More than {count} new updates', { count: updatesOnPage }));
  return (
    <div className="pointer-events-none sticky top-0 z-10 flex h-0 items-start justify-center print:hidden">
      <button
        type="button"
        hidden
        data-labels={JSON.stringify(labels)}
        className={buttonClass({ className: 'pointer-events-auto mt-2.5' })}
      />
      <p role="status" data-announces="" className="sr-only" />
    </div>
  );
}

function Update({ update }: { update: LiveUpdate }): ReactNode {
  return (
    <article
      id={updateAnchor(update._id)}
      tabIndex={-1}
      data-number={update.number}
      data-version={update.version}
      className="border-t pt-3 pb-6 outline-none target:border-t-4 target:border-accent"
    >
      <UpdateHead update={update} />
      <UpdateText update={update} />
    </article>
  );
}
