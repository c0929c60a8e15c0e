import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { openApi } from '#web/api/api.ts';
import { AccountPage } from '#web/features/accounts/account-page.tsx';
import { type DigestLink, readDigestLink } from '#web/features/digest/digest-link.server.ts';
import { LinkButton } from '#web/features/digest/link-button.tsx';
import { pageTitle } from '#web/features/site/page-title.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { toast } from '#web/ui/popups.ts';
import type { Route } from './+types/_site.digest_.unsubscribe.ts';

export function loader(args: Route.LoaderArgs): Promise<DigestLink | null> {
  return readDigestLink(args, 'GET /digest/subscription');
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, 'Your digest');
}

export default function Unsubscribe({ loaderData: link }: Route.ComponentProps): ReactNode {
  const { revalidate } = useRevalidator();
  if (!link) {
    return (
      <AccountPage
        title="You Are Unsubscribed"
        subtitle="This link belongs to no subscription. Should a digest still come, use the link at its foot."
      >
        <ButtonLink to="/digest" variant="secondary">
          Subscribe again
        </ButtonLink>
      </AccountPage>
    );
  }
  const { token, email, frequency } = link;
  const other = frequency === 'daily' ? 'weekly' : 'daily';

  async function switchOver(): Promise<void> {
    await openApi('PUT /digest/subscription', { body: { token, frequency: other } });
    await revalidate();
    toast(`You now get the ${other} digest`);
  }

  return (
    <AccountPage title="Your Digest" subtitle={`${email} gets the ${frequency} digest.`}>
      {/* A plain form, so that leaving needs no script. */}
      <form
        method="post"
        action={`/api/digest/leave?token=${encodeURIComponent(token)}`}
        className="flex flex-col gap-4"
      >
        <Button type="submit">Unsubscribe</Button>
        <LinkButton action={switchOver} variant="secondary">
          Get it {other} instead
        </LinkButton>
      </form>
    </AccountPage>
  );
}
