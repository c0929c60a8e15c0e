import type { ReactNode } from 'react';
import { libraryRefusals } from '#contract/library.ts';
import { msg, t } from '#contract/messages.ts';
import { pageContext } from '#web/api/read.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.library.ts';

const wording = {
  open: {
    title: msg('Premium Articles Are Open to You'),
    subtitle: msg(
      "Your library's link opens them in this browser for up to a day. Follow it again for another.",
    ),
  },
  closed: {
    title: msg("Follow Your Library's Link"),
    subtitle: msg(
      "It opens premium articles for a day, from the library's own network. If you have just followed it, let this site keep a cookie and try again.",
    ),
  },
  outside: {
    title: msg("You Are Outside the Library's Network"),
    subtitle: msg(
      "Follow the link again from one of the library's computers, or on its Wi-Fi with any VPN off.",
    ),
  },
  ended: {
    title: msg("This Library's Access Has Ended"),
    subtitle: msg('Its staff can ask the paper to open it again.'),
  },
  unknown: {
    title: msg('This Link No Longer Works'),
    subtitle: msg('It was withdrawn, or a part of it is missing. Ask the library for its present link.'),
  },
  proxy: {
    title: msg('The Paper Cannot Tell Where You Are'),
    subtitle: msg(
      "The fault is in the paper's settings, which hide your network from it. Please tell the library's staff.",
    ),
  },
};

interface Outcome {
  state: keyof typeof wording;
  /** Where the request seemed to come from, which a librarian needs in order to have it added. */
  address?: string;
}

export function loader({ context, url: { searchParams } }: Route.LoaderArgs): Outcome {
  const { audience, isGuest } = context.get(pageContext);
  const refused = libraryRefusals.find((refusal) => refusal === searchParams.get('refused'));
  const address = /^(?:::ffff:)?([\da-f:.]{2,45})$/i.exec(searchParams.get('address') ?? '')?.[1];
  return { state: refused ?? (isGuest || audience === 'passHolder' ? 'open' : 'closed'), address };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Library access'));
}

export default function Library({ loaderData: { state, address } }: Route.ComponentProps): ReactNode {
  const { title, subtitle } = wording[state];
  return (
    <Page width="text" className="md:py-28">
      <PageHeader kicker={t('Library access')} title={t(title)} subtitle={t(subtitle)} />
      <div className="flex flex-wrap gap-3 border-t pt-8">
        {state === 'open' && <ButtonLink to="/premiumArticles">{t('Start reading')}</ButtonLink>}
        <ButtonLink to="/allArticles" variant="secondary">
          {t('Browse the Articles')}
        </ButtonLink>
      </div>
      {address && (
        <p className="mt-8 text-sm text-soft">
          {t('If you are at the library, tell its staff that the paper saw the address {address}.', {
            address,
          })}
        </p>
      )}
    </Page>
  );
}
