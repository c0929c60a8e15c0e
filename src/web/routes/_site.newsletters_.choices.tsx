import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { digestToken } from '#contract/calls/digest.ts';
import type { Choices } from '#contract/calls/lists.ts';
import { isWholeToken } from '#contract/link-token.ts';
import { signUpPath } from '#contract/lists.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { ChoiceList } from '#web/features/audience/lists/choice-list.tsx';
import { AccountPage } from '#web/features/people/accounts/account-page.tsx';
import { DeadLink } from '#web/features/people/accounts/dead-link.tsx';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import type { Route } from './+types/_site.newsletters_.choices.ts';

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<{ choices: Choices | null; token: string }> {
  const { data: query } = digestToken.safeParse({ token: url.searchParams.get('token') });
  if (!query) return { choices: null, token: '' };
  return { ...query, ...(await readAsSelf(context, 'GET /newsletters/choices', { query })) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Your newsletters'));
}

export default function NewsletterChoices({
  loaderData: { choices, token },
}: Route.ComponentProps): ReactNode {
  const [query] = useSearchParams();
  if (choices) {
    return (
      <AccountPage title={t('Your Newsletters')} subtitle={t('For {email}.', { email: choices.email })}>
        <ChoiceList choices={choices} token={token} />
      </AccountPage>
    );
  }
  if (query.has('left') && isWholeToken(token)) {
    return (
      <AccountPage
        title={t('You Are Unsubscribed')}
        subtitle={t('Your address has been taken off all our lists.')}
      >
        <ButtonLink to={signUpPath(query.get('list') ?? undefined)} variant="secondary">
          {t('Subscribe again')}
        </ButtonLink>
      </AccountPage>
    );
  }
  return (
    <DeadLink
      whenSpent={t(
        'If you have unsubscribed, there is nothing more to do. Should a newsletter still come, use the link at its foot.',
      )}
      whenCut={t(
        'You have not been unsubscribed. Copy the whole link from the foot of the letter into the address bar, or use your mail program’s Unsubscribe button.',
      )}
    >
      <ButtonLink to="/newsletters" variant="secondary">
        {t('See all newsletters')}
      </ButtonLink>
    </DeadLink>
  );
}
