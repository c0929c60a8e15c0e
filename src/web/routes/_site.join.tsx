import type { ReactNode } from 'react';
import type { Invitation } from '#contract/calls/groups.ts';
import { msg, t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { AccountPage } from '#web/features/people/accounts/account-page.tsx';
import { remembering, signInPath } from '#web/shared/session/remembered-path.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';
import type { Route } from './+types/_site.join.ts';

const wording = {
  open: {
    title: msg('A Seat for You'),
    subtitle: msg(
      '{buyerName} invites you to a group subscription. It opens every premium article, at no charge to you.',
    ),
  },
  held: {
    title: msg('You Have a Seat'),
    subtitle: msg('Every premium article is open to you, through the group of {buyerName}.'),
  },
  full: {
    title: msg('This Group Is Full'),
    subtitle: msg(
      'All its seats are taken. Ask {buyerName} to free one or add more, and then open this link again.',
    ),
  },
  unpaid: {
    title: msg('This Group Is Not Paid For'),
    subtitle: msg(
      'Its seats open nothing at present. Ask {buyerName} about it, and then open this link again.',
    ),
  },
  gone: {
    title: msg('This Link No Longer Works'),
    subtitle: msg(
      'It has been used or withdrawn, or its end was cut off. Ask whoever invited you for another.',
    ),
  },
};

export async function loader({ context, url }: Route.LoaderArgs): Promise<Invitation & { token: string }> {
  const token = url.searchParams.get('token') ?? '';
  return { ...(await readAsSelf(context, 'GET /invitations/:token', { params: { token } })), token };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Join a group'));
}

export default function Join({ loaderData: { state, buyerName, token } }: Route.ComponentProps): ReactNode {
  const { audience } = useSession();
  const { title, subtitle } = wording[state];
  const here = `/join?token=${token}`;
  return (
    <AccountPage title={t(title)} subtitle={t(subtitle, { buyerName: buyerName ?? '' })}>
      {state === 'open' && audience !== 'visitor' && <TakeSeat token={token} />}
      <div className="flex flex-wrap gap-3">
        {state === 'open' && audience === 'visitor' && (
          <>
            <ButtonLink to={remembering('/signUp', here)}>{t('Create an account')}</ButtonLink>
            <ButtonLink to={signInPath(here)} variant="secondary">
              {t('I have an account')}
            </ButtonLink>
          </>
        )}
        {state === 'held' && <ButtonLink to="/premiumArticles">{t('Start reading')}</ButtonLink>}
        {state !== 'open' && (
          <ButtonLink to="/allArticles" variant="secondary">
            {t('Browse the Articles')}
          </ButtonLink>
        )}
      </div>
    </AccountPage>
  );
}

function TakeSeat({ token }: { token: string }): ReactNode {
  const { refresh } = useSession();
  const { submit, isBusy, failure } = useSubmit(async () => {
    await api('PUT /invitations/:token', { params: { token } });
    await refresh();
  });
  return (
    <div className="flex flex-col gap-4">
      <Button className="needs-script self-start" busy={isBusy} onClick={() => void submit()}>
        {t('Take your seat')}
      </Button>
      {failure && <Notice kind="error">{failure}</Notice>}
      <p className="small-print">{t('The buyer will see your name and address, but not what you read.')}</p>
    </div>
  );
}
