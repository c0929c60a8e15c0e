import type { ReactNode } from 'react';
import type { DeskLetter } from '#contract/calls/reader-letters.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { msg, t } from '#contract/messages.ts';
import type { LetterStatus } from '#contract/reader-letters.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { DeskLetters } from '#web/features/audience/reader-letters/desk-letters.tsx';
import { LettersPageSwitch } from '#web/features/audience/reader-letters/letters-page-switch.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { FilterTabs } from '#web/shared/desk/filter-tabs.tsx';
import { choiceIn, countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.letters.ts';

const statuses = [
  { value: 'waiting', label: msg('Waiting') },
  { value: 'published', label: msg('Published') },
  { value: 'declined', label: msg('Declined') },
] as const;

export async function loader(
  request: Route.LoaderArgs,
): Promise<{ letters: DeskLetter[]; status: LetterStatus; page: number; totalPages: number }> {
  await requireDashboard(request, 'letters');
  const { context, url } = request;
  const query = {
    page: pageIn(url.searchParams),
    status: choiceIn(url.searchParams, 'status', statuses) ?? 'waiting',
  };
  const { items, total } = await readAsSelf(context, 'GET /deskLetters', { query });
  return { letters: items, ...query, totalPages: countPagesOrRedirect(url, total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Letters to the editor'));
}

export default function Letters({
  loaderData: { letters, status, ...paging },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader
        title={t('Letters to the editor')}
        subtitle={t('Choose, edit and publish what readers have written to you.')}
      />
      <LettersPageSwitch />
      <div className="sm:border-b">
        <FilterTabs label={t('Status')} parameter="status" choices={statuses} current={status} />
      </div>
      <DeskLetters letters={letters} status={status} />
      <Pager {...paging} />
    </>
  );
}
