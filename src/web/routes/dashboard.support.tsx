import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { NoGatewayNotice } from '#web/features/billing/passes/no-gateway-notice.tsx';
import { SupportSettingsForm } from '#web/features/billing/support/support-settings-form.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.support.ts';

export async function loader(request: Route.LoaderArgs): Promise<Answer<'GET /support/settings'>> {
  await requireDashboard(request, 'support');
  return readAsSelf(request.context, 'GET /support/settings');
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Reader Support'));
}

export default function ReaderSupport({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader
        title={t('Reader Support')}
        subtitle={t(
          'Readers give what they like, once or monthly. They get a receipt, and it opens no article.',
        )}
      />
      <NoGatewayNotice />
      <SupportSettingsForm stored={loaderData} />
    </>
  );
}
