import type { ReactNode } from 'react';
import { currentLanguage } from '#contract/language.ts';
import { t } from '#contract/messages.ts';
import { currencies } from '#contract/money.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { NoGatewayNotice } from '#web/features/billing/passes/no-gateway-notice.tsx';
import { PlansForm, type PlansFormProps } from '#web/features/billing/passes/plans-form.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.plans.ts';

export async function loader(request: Route.LoaderArgs): Promise<PlansFormProps> {
  await requireDashboard(request, 'plans');
  // Named on the server, since browsers differ in their names and hydration needs them to agree.
  const names = new Intl.DisplayNames(currentLanguage().tag, { type: 'currency' });
  return {
    offer: await readAsSelf(request.context, 'GET /plans'),
    currencies: currencies.map((code) => ({ code, name: names.of(code) ?? code })),
  };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Plans'));
}

export default function Plans({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader
        title={t('Plans')}
        subtitle={t(
          'Changes go on sale at once, and alter no pass, subscription or payment already begun. A plan whose tier is Premium stands out in yellow.',
        )}
      />
      <NoGatewayNotice />
      <PlansForm {...loaderData} />
    </>
  );
}
