import type { ReactNode } from 'react';
import type { Page } from '#contract/call.ts';
import type { SecondFactor } from '#contract/calls/security.ts';
import type { StaffInvitation, StaffMember } from '#contract/calls/staff.ts';
import { defaultPageSize, limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { FactorRule } from '#web/features/people/staff/factor-rule.tsx';
import { Invitations } from '#web/features/people/staff/invitations.tsx';
import { StaffTable } from '#web/features/people/staff/staff-table.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.staff.ts';

interface Roster {
  staff: Page<StaffMember>;
  invitations: StaffInvitation[];
  factor: SecondFactor;
  page: number;
  totalPages: number;
}

export async function loader(request: Route.LoaderArgs): Promise<Roster> {
  await requireDashboard(request, 'staff');
  const { context, url } = request;
  const page = pageIn(url.searchParams);
  const [staff, invitations, factor] = await Promise.all([
    readAsSelf(context, 'GET /staff', { query: { page } }),
    readAsSelf(context, 'GET /staffInvitations', { query: { limit: limits.pageSize } }),
    readAsSelf(context, 'GET /secondFactor'),
  ]);
  const totalPages = countPagesOrRedirect(url, staff.total, defaultPageSize);
  return { staff, invitations: invitations.items, factor, page, totalPages };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Staff'));
}

export default function Staff({ loaderData }: Route.ComponentProps): ReactNode {
  const { staff, invitations, factor, page, totalPages } = loaderData;
  return (
    <>
      <DeskHeader
        title={t('Staff')}
        subtitle={t('{total, plural, one {# person} other {# people}}', { total: staff.total })}
      />
      <StaffTable staff={staff.items} needsFactor={factor.isRequired} />
      <Pager page={page} totalPages={totalPages} />
      <div className="mt-10 flex flex-col gap-10">
        <Invitations invitations={invitations} />
        <FactorRule own={factor} />
      </div>
    </>
  );
}
