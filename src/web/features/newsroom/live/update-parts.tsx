import type { ReactNode } from 'react';
import type { LiveUpdate } from '#contract/calls/live.ts';
import { prefixed } from '#contract/language-prefix.ts';
import { updateLink } from '#contract/live.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { SiteProse } from '#web/shared/site/site-prose.tsx';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { Badge } from '#web/ui/badge.tsx';

/** The time alone for today, and otherwise with its date. */
export function useUpdateTime(): (instant: string) => string {
  const dates = useDates();
  const today = dates.short(usePageFacts().now);
  return (at) => (dates.short(at) === today ? dates.time(at) : dates.withTime(at));
}

/** The time is the link to the update. Without `storyPath` that stays on the present address, such as a gift's. */
export function UpdateHead({
  update,
  storyPath = '',
}: {
  update: LiveUpdate;
  storyPath?: string;
}): ReactNode {
  const { _id, postedAt, authorName, isPinned } = update;
  const timeOf = useUpdateTime();
  return (
    <header className="small-print flex flex-wrap items-center gap-x-3">
      <a
        href={prefixed(storyPath) + updateLink(_id)}
        title={t('Link to this update')}
        className="quiet-link py-2 text-sm font-bold text-accent tabular-nums"
      >
        <time dateTime={postedAt}>{timeOf(postedAt)}</time>
      </a>
      {authorName && <bdi className="min-w-0 font-semibold text-soft">{authorName}</bdi>}
      {isPinned && <Badge>{t('Key event')}</Badge>}
    </header>
  );
}

export function UpdateText({ update }: { update: LiveUpdate }): ReactNode {
  const { number, headline, body, linked, correctedAt } = update;
  const timeOf = useUpdateTime();
  return (
    <>
      {headline && (
        <h3 dir="auto" className="headline mb-2 text-2xl">
          {headline}
        </h3>
      )}
      <SiteProse html={body} linked={linked} scope={`at${number}`} />
      {correctedAt && (
        <p className="small-print mt-3 italic">{t('Corrected {date}', { date: timeOf(correctedAt) })}</p>
      )}
    </>
  );
}
