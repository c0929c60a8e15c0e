import type { ReactNode } from 'react';
import type { Payment } from '#contract/calls/payments.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { ReceiptSheet } from '#web/features/billing/passes/receipt-sheet.tsx';
import { requireAccount } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.receipts.$id.ts';

export async function loader(args: Route.LoaderArgs): Promise<{ payment: Payment; isOwn: boolean }> {
  const me = await requireAccount(args);
  const payment = await readAsSelf(args.context, 'GET /receipts/:id', { params: args.params });
  return { payment, isOwn: payment.readerEmail === me.email };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Receipt'));
}

export default function Receipt({ loaderData: { payment, isOwn } }: Route.ComponentProps): ReactNode {
  const own =
    payment.purpose === 'support'
      ? { path: '/support', label: t('Your support') }
      : { path: '/myPasses', label: t('My Passes') };
  return (
    <Page width="text">
      <PageHeader title={t('Receipt')} />
      <ReceiptSheet payment={payment} />
      <div className="mt-8 flex flex-wrap gap-3 print:hidden">
        <Button onClick={() => window.print()}>{t('Print')}</Button>
        <ButtonLink to={isOwn ? own.path : '/dashboard/payments'} variant="secondary">
          {isOwn ? own.label : t('All payments')}
        </ButtonLink>
      </div>
    </Page>
  );
}
