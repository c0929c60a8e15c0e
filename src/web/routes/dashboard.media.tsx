import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { MediaItem, MediaKind } from '#contract/calls/media.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { MediaDialog } from '#web/features/base/media/media-dialog.tsx';
import { MediaGrid } from '#web/features/base/media/media-grid.tsx';
import { kindChoices, nothingFound, searchLabel } from '#web/features/base/media/media-words.ts';
import { UploadButton } from '#web/features/base/media/upload-button.tsx';
import { useUploads } from '#web/features/base/media/use-uploads.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { DeskSearch } from '#web/shared/desk/desk-search.tsx';
import { FilterTabs } from '#web/shared/desk/filter-tabs.tsx';
import { choiceIn, countPagesOrRedirect, pageIn, searchIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.media.ts';

interface MediaPage {
  items: MediaItem[];
  kind: MediaKind;
  search: string;
  page: number;
  totalPages: number;
}

export async function loader(request: Route.LoaderArgs): Promise<MediaPage> {
  await requireDashboard(request, 'media');
  const { context, url } = request;
  const query = {
    kind: choiceIn(url.searchParams, 'kind', kindChoices) ?? 'picture',
    search: searchIn(url.searchParams) ?? '',
    page: pageIn(url.searchParams),
  };
  const { items, total } = await readAsSelf(context, 'GET /media', { query });
  return { items, ...query, totalPages: countPagesOrRedirect(url, total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Media Library'));
}

export default function Media({
  loaderData: { items, kind, search, ...paging },
}: Route.ComponentProps): ReactNode {
  const navigate = useNavigate();
  const [open, setOpen] = useState<MediaItem>();
  const { upload, isBusy, notices } = useUploads(async ([first, second]) => {
    await navigate(`?kind=${first?.kind}`, { replace: true });
    // A lone picture is asked for its caption and credit at once.
    if (!second && first?.kind === 'picture') setOpen(first);
  });
  return (
    <>
      <DeskHeader
        title={t('Media Library')}
        subtitle={t('The pictures and files of the paper’s stories.')}
        search={<DeskSearch label={t(searchLabel)} />}
      />
      <div className="mb-5 flex flex-wrap-reverse items-start justify-between gap-x-4 gap-y-2 sm:border-b">
        <FilterTabs label={t('Kind')} parameter="kind" choices={kindChoices} current={kind} />
        <div className="sm:mb-2">
          <UploadButton takesFiles busy={isBusy} onChoose={upload} />
        </div>
      </div>
      {notices}
      {items.length > 0 ? (
        <MediaGrid items={items} onPress={setOpen} />
      ) : (
        <EmptyState title={nothingFound(kind, search)} className="border-t-0 wrap-anywhere">
          {!search &&
            t(
              'What you upload here is kept. What a story holds is added when that is submitted or published.',
            )}
        </EmptyState>
      )}
      <Pager {...paging} />
      {open && (
        <MediaDialog id={open._id} isFile={open.kind !== 'picture'} onClose={() => setOpen(undefined)} />
      )}
    </>
  );
}
