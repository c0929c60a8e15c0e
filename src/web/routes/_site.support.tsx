import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { Me } from '#contract/calls/accounts.ts';
import type { Payment } from '#contract/calls/payments.ts';
import type { Pledge } from '#contract/calls/support.ts';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { pageContext, readAsSelf } from '#web/api/read.server.ts';
import { GiveSupport } from '#web/features/billing/support/give-support.tsx';
import { PledgeForm } from '#web/features/billing/support/pledge-form.tsx';
import { SingleSupport } from '#web/features/billing/support/single-support.tsx';
import { supportPath } from '#web/features/billing/support/support-address.ts';
import { standardAppeal, takesSupport } from '#web/features/billing/support/support-link.tsx';
import { SupportReceipts } from '#web/features/billing/support/support-receipts.tsx';
import { requireAccount } from '#web/shared/session/guards.server.ts';
import { rememberedPath, signInPath } from '#web/shared/session/remembered-path.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.support.ts';

export async function loader(args: Route.LoaderArgs): Promise<{ me?: Me; given: Payment[] }> {
  const { context, url } = args;
  const isAboutOwn = url.searchParams.has('payment') || url.searchParams.has('checkout');
  if (context.get(pageContext).audience === 'visitor' && !isAboutOwn) return { given: [] };
  const me = await requireAccount(args);
  return { me, given: (await readAsSelf(context, 'GET /mySupport', { query: {} })).items };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Support the Paper'));
}

export default function Support({ loaderData: { me, given } }: Route.ComponentProps): ReactNode {
  const site = useSite();
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const paymentId = search.get('payment');
  const isAsking = takesSupport(site);
  const appeal = isAsking
    ? localName(site.support.appeal) || standardAppeal(site.name)
    : t('This paper is not asking for support at present.');

  async function signInWith({ price, renews }: Pledge): Promise<void> {
    const chosen = { price: String(price), ...(renews && { renews }) };
    await navigate(signInPath(supportPath(rememberedPath(search), chosen)));
  }

  return (
    <Page width="narrow">
      <PageHeader title={t('Support the Paper')} subtitle={paymentId ? undefined : appeal} />
      <div className="flex flex-col gap-6">
        {me && paymentId && <SingleSupport key={paymentId} me={me} paymentId={paymentId} />}
        {me && !paymentId && (
          <>
            <GiveSupport />
            <SupportReceipts payments={given} />
          </>
        )}
        {!me && isAsking && (
          <PledgeForm
            offersMonthly
            note={t('You sign in next, so that the receipt is yours.')}
            onPledge={signInWith}
          />
        )}
        {!me && !isAsking && (
          <ButtonLink to={signInPath('/support')} variant="secondary">
            {t('Sign in to manage your support')}
          </ButtonLink>
        )}
      </div>
    </Page>
  );
}
