import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import type { StatementMonth } from '#contract/calls/statements.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { FeeList } from '#web/features/billing/statements/fee-list.tsx';
import { MonthLinks } from '#web/features/billing/statements/month-links.tsx';
import { MonthSheet } from '#web/features/billing/statements/month-sheet.tsx';
import { PayeeList, type PayeePage } from '#web/features/billing/statements/payee-list.tsx';
import { ShareForm } from '#web/features/billing/statements/share-form.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import type { Route } from './+types/dashboard.statements.ts';

interface StatementsPage {
  sharing: Answer<'GET /revenueShare'>;
  month: StatementMonth | undefined;
  payeePage: PayeePage;
}

export async function loader(request: Route.LoaderArgs): Promise<StatementsPage> {
  await requireDashboard(request, 'statements');
  const { context, url } = request;
  const sharing = await readAsSelf(context, 'GET /revenueShare');
  const closed = sharing.closedMonths.map(({ month }) => month);
  const month =
    closed.find((each) => each === url.searchParams.get('month')) ?? sharing.openMonth ?? closed[0];
  const page = pageIn(url.searchParams);
  const { items, total } = await readAsSelf(context, 'GET /payees', { query: { page } });
  return {
    sharing,
    month: month
      ? await readAsSelf(context, 'GET /statementMonths/:month', { params: { month } })
      : undefined,
    payeePage: { payees: items, page, totalPages: countPagesOrRedirect(url, total, defaultPageSize) },
  };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Statements'));
}

export default function Statements({
  loaderData: { sharing, month, payeePage },
}: Route.ComponentProps): ReactNode {
  const paysPublishers =
    month?.among === 'publishers' || month?.statements.some(({ to }) => to === 'publisher');
  return (
    <>
      <DeskHeader
        title={t('Statements')}
        subtitle={t(
          'What the paper owes its publishers or authors. You pay them yourself; this site moves no money.',
        )}
        search={
          <ButtonLink to="/dashboard/payments" variant="text" size="small">
            {t('All payments')}
          </ButtonLink>
        }
      />
      <div className="space-y-6">
        {month && <MonthLinks {...sharing} current={month.month} />}
        {month && <MonthSheet month={month} />}
        {month?.closedAt === null && <FeeList statements={month.statements} currency={sharing.currency} />}
        {paysPublishers && payeePage.payees.length > 0 && <PayeeList {...payeePage} />}
        <ShareForm share={sharing.share} />
      </div>
    </>
  );
}
