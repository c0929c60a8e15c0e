import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Statement } from '#contract/calls/statements.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { formatSums } from '#contract/money.ts';
import { nameOfMonth } from '#contract/months.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { PaidStatus } from '#web/features/billing/statements/paid-status.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { type Column, Table } from '#web/ui/table.tsx';
import type { Route } from './+types/_site.myStatements.ts';

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ statements: Statement[]; page: number; totalPages: number }> {
  requireSignedIn(args);
  const page = pageIn(args.url.searchParams);
  const { items, total } = await readAsSelf(args.context, 'GET /myStatements', { query: { page } });
  return { statements: items, page, totalPages: countPagesOrRedirect(args.url, total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('My Statements'));
}

export default function MyStatements({
  loaderData: { statements, ...paging },
}: Route.ComponentProps): ReactNode {
  return (
    <Page width="medium">
      <PageHeader title={t('My Statements')} subtitle={t('What your stories have earned, month by month.')} />
      {statements.length > 0 ? (
        <Table
          caption={t('Statements')}
          columns={columns()}
          rows={statements}
          rowKey={({ _id }) => _id ?? ''}
        />
      ) : (
        <EmptyState title={t('You have no statements.')} />
      )}
      <Pager {...paging} />
    </Page>
  );
}

function columns(): Column<Statement>[] {
  return [
    {
      header: t('Month'),
      isMain: true,
      cell: ({ _id, month }) => (
        <Link to={`/statements/${_id}`} className="link font-semibold">
          {nameOfMonth(month)}
        </Link>
      ),
    },
    { header: t('Payee'), cell: ({ payeeName }) => <bdi>{payeeName}</bdi> },
    { header: t('Total'), className: 'tabular-nums md:text-end', cell: ({ totals }) => formatSums(totals) },
    { header: t('Status'), cell: ({ paidAt }) => <PaidStatus paidAt={paidAt} /> },
  ];
}
