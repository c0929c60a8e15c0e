import { type ReactNode, useState } from 'react';
import type { Redirect } from '#contract/calls/redirects.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { ImportDialog } from '#web/features/operations/redirects/import-dialog.tsx';
import { RedirectDialog } from '#web/features/operations/redirects/redirect-dialog.tsx';
import { RedirectTable } from '#web/features/operations/redirects/redirect-table.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { DeskSearch } from '#web/shared/desk/desk-search.tsx';
import { countPagesOrRedirect, pageIn, searchIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.redirects.ts';

interface RedirectsPage {
  redirects: Redirect[];
  search: string | undefined;
  page: number;
  totalPages: number;
}

export async function loader(request: Route.LoaderArgs): Promise<RedirectsPage> {
  await requireDashboard(request, 'redirects');
  const { context, url } = request;
  const query = { search: searchIn(url.searchParams), page: pageIn(url.searchParams) };
  const { items, total } = await readAsSelf(context, 'GET /redirects', { query });
  return { redirects: items, ...query, totalPages: countPagesOrRedirect(url, total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Redirects'));
}

export default function Redirects({
  loaderData: { redirects, search, ...paging },
}: Route.ComponentProps): ReactNode {
  const [open, setOpen] = useState<{ redirect?: Redirect }>();
  const [isImporting, setImporting] = useState(false);
  return (
    <>
      <DeskHeader
        title={t('Redirects')}
        subtitle={t('Send readers on from an address that has no page.')}
        search={(redirects.length > 0 || search) && <DeskSearch label={t('Search by address')} />}
        action={
          <div className="flex flex-wrap gap-3">
            <Button variant="secondary" onClick={() => setImporting(true)}>
              {t('Import redirects')}
            </Button>
            <Button onClick={() => setOpen({})}>{t('Add redirect')}</Button>
          </div>
        }
      />
      {redirects.length > 0 ? (
        <RedirectTable redirects={redirects} onEdit={(redirect) => setOpen({ redirect })} />
      ) : (
        <EmptyState title={search ? t('No redirect has such an address.') : t('No redirects yet.')}>
          {t('Imported stories and changed headlines need none: their old addresses already lead on.')}
        </EmptyState>
      )}
      <Pager {...paging} />
      {open && <RedirectDialog redirect={open.redirect} onClose={() => setOpen(undefined)} />}
      {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
    </>
  );
}
