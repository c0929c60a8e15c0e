import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { msg, t } from '#contract/messages.ts';
import { pageContext, readAsSelf } from '#web/api/read.server.ts';
import { signInPath } from '#web/shared/session/remembered-path.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.expiredSubscription.ts';

const wording = {
  signedOut: {
    title: msg('Premium Articles Need a Pass'),
    subtitle: msg('If you hold one, sign in to read on. Everything else stays free.'),
  },
  none: {
    title: msg('Premium Articles Need a Pass'),
    subtitle: msg('Your account has none. Everything else stays free.'),
  },
  ended: {
    title: msg('Your Subscription Has Expired'),
    subtitle: msg('Premium articles need a running pass. Everything else stays free.'),
  },
  withdrawn: {
    title: msg('Your Pass Was Withdrawn'),
    subtitle: msg('Premium articles need a running pass. Everything else stays free.'),
  },
  open: {
    title: msg('Premium Articles Are Open to You'),
    subtitle: msg('There is nothing to renew now.'),
  },
};

export async function loader({ context }: Route.LoaderArgs): Promise<keyof typeof wording> {
  const { audience, isGuest } = context.get(pageContext);
  if (audience !== 'member') return audience === 'visitor' && !isGuest ? 'signedOut' : 'open';
  const [last] = (await readAsSelf(context, 'GET /myPasses', { query: { limit: 1 } })).items;
  if (!last) return 'none';
  return last.state === 'withdrawn' ? 'withdrawn' : 'ended';
}

export function meta({ matches, loaderData: standing }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, standing === 'ended' ? t('Subscription expired') : t(wording[standing].title));
}

export default function ExpiredSubscription({ loaderData: standing }: Route.ComponentProps): ReactNode {
  const { title, subtitle } = wording[standing];
  const isNew = standing === 'none' || standing === 'signedOut';
  return (
    <Page width="text" className="md:py-28">
      <PageHeader kicker={t('Premium')} title={t(title)} subtitle={t(subtitle)} />
      <div className="flex flex-wrap gap-3 border-t pt-8">
        <ButtonLink to="/subscriptions">{isNew ? t('See the Plans') : t('Renew Subscription')}</ButtonLink>
        {standing === 'signedOut' && (
          <ButtonLink to={signInPath('/premiumArticles')} variant="secondary">
            {t('Sign In to Read')}
          </ButtonLink>
        )}
        <ButtonLink to="/allArticles" variant="secondary">
          {t('Browse the Articles')}
        </ButtonLink>
      </div>
      {isNew && (
        <p className="mt-8 text-sm text-soft">
          {t('Subscribed before?')}{' '}
          <Link to="/subscriptions" className="link font-semibold">
            {t('Renew Subscription')}
          </Link>
        </p>
      )}
    </Page>
  );
}
