import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import type { Payment } from '#contract/calls/payments.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { Growth, type GrowthFigures } from '#web/features/audience/analytics/growth.tsx';
import { NoGatewayNotice } from '#web/features/billing/passes/no-gateway-notice.tsx';
import { paymentFilters } from '#web/features/billing/passes/payment-status.tsx';
import { PaymentTable } from '#web/features/billing/passes/payment-table.tsx';
import { Revenue } from '#web/features/billing/passes/revenue.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { FilterTabs } from '#web/shared/desk/filter-tabs.tsx';
import { choiceIn, countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.payments.ts';

interface PaymentsPage {
  payments: Payment[];
  revenue: Answer<'GET /revenue'>;
  growth: GrowthFigures;
  query: { page: number; status: Payment['status'] | undefined };
  totalPages: number;
}

export async function loader(request: Route.LoaderArgs): Promise<PaymentsPage> {
  await requireDashboard(request, 'payments');
  const { context, url } = request;
  const query = {
    page: pageIn(url.searchParams),
    status: choiceIn(url.searchParams, 'status', paymentFilters),
  };
  const { items, total } = await readAsSelf(context, 'GET /payments', { query });
  const totalPages = countPagesOrRedirect(url, total, defaultPageSize);
  const growth = {
    months: await readAsSelf(context, 'GET /revenue/subscribers'),
    stories: await readAsSelf(context, 'GET /revenue/stories'),
  };
  return { payments: items, revenue: await readAsSelf(context, 'GET /revenue'), growth, query, totalPages };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Payments'));
}

export default function Payments({
  loaderData: { payments, revenue, growth, query, totalPages },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader
        title={t('Payments')}
        subtitle={
          revenue.totals.some(({ tax }) => tax)
            ? t('Net revenue is less refunds, disputes and tax, and before card fees.')
            : t('Net revenue is less refunds and disputes, and before card fees.')
        }
        search={
          <ButtonLink to="/dashboard/statements" variant="text" size="small">
            {t('Statements')}
          </ButtonLink>
        }
      />
      <NoGatewayNotice />
      <Revenue {...revenue} />
      <Growth {...growth} />
      <FilterTabs label={t('Status')} parameter="status" choices={paymentFilters} current={query.status} />
      {payments.length > 0 ? (
        <PaymentTable payments={payments} />
      ) : (
        <EmptyState title={query.status ? t('No payment is in this state.') : t('No payments yet.')} />
      )}
      <Pager page={query.page} totalPages={totalPages} />
    </>
  );
}
