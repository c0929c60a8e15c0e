import type { ReactNode } from 'react';
import { type AuditKind, auditKinds } from '#contract/audit-kinds.ts';
import type { AuditEntry } from '#contract/calls/audit.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { AuditTrail } from '#web/features/operations/audit/audit-trail.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { FilterTabs } from '#web/shared/desk/filter-tabs.tsx';
import { choiceIn, countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.audit.ts';

interface Trail {
  entries: AuditEntry[];
  query: { page: number; kind: AuditKind | undefined };
  totalPages: number;
}

const limit = 50;
const kindNames: Record<AuditKind, Message> = {
  articles: msg('Articles'),
  people: msg('People'),
  money: msg('Money'),
  feedback: msg('Feedback'),
  site: msg('Site'),
};
const kinds = [
  { value: undefined, label: msg('All') },
  ...auditKinds.map((value) => ({ value, label: kindNames[value] })),
];

export async function loader(request: Route.LoaderArgs): Promise<Trail> {
  await requireDashboard(request, 'audit');
  const { context, url } = request;
  const query = { limit, page: pageIn(url.searchParams), kind: choiceIn(url.searchParams, 'kind', kinds) };
  const { items, total } = await readAsSelf(context, 'GET /audit', { query });
  return { entries: items, query, totalPages: countPagesOrRedirect(url, total, limit) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Audit trail'));
}

export default function Audit({
  loaderData: { entries, query, totalPages },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader title={t('Audit trail')} subtitle={t('Who changed what, newest first.')} />
      <FilterTabs label={t('Kind')} parameter="kind" choices={kinds} current={query.kind} />
      {entries.length > 0 ? (
        <AuditTrail entries={entries} />
      ) : (
        <EmptyState title={t('Nothing of this kind has happened yet.')} />
      )}
      <Pager page={query.page} totalPages={totalPages} />
    </>
  );
}
