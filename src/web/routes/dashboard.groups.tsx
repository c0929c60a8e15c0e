import type { ReactNode } from 'react';
import type { Institution } from '#contract/calls/institutions.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import type { Plan } from '#contract/plans.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { GroupPlansForm } from '#web/features/billing/groups/group-plans-form.tsx';
import { InstitutionList } from '#web/features/billing/institutions/institution-list.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.groups.ts';

interface GroupsPage {
  institutions: Institution[];
  opened: Plan[];
  page: number;
  totalPages: number;
}

export async function loader(request: Route.LoaderArgs): Promise<GroupsPage> {
  await requireDashboard(request, 'groups');
  const { context, url } = request;
  const page = pageIn(url.searchParams);
  const { items, total } = await readAsSelf(context, 'GET /institutions', { query: { page } });
  const opened = await readAsSelf(context, 'GET /groupPlans');
  return { institutions: items, opened, page, totalPages: countPagesOrRedirect(url, total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Groups'));
}

export default function Groups({
  loaderData: { institutions, opened, ...paging },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader title={t('Groups')} subtitle={t('Open premium articles to many readers at once.')} />
      <DeskSection
        title={t('Institutions')}
        note={t('A university, a company or a library. Whatever it pays is arranged outside this site.')}
      >
        <InstitutionList institutions={institutions} />
        <Pager {...paging} />
      </DeskSection>
      <div className="mt-6">
        <DeskSection
          title={t('Seats')}
          note={t("A buyer pays the plan's price for each seat, and invites people to them.")}
        >
          <GroupPlansForm opened={opened} />
        </DeskSection>
      </div>
    </>
  );
}
