import type { ReactNode } from 'react';
import type { Me } from '#contract/calls/accounts.ts';
import { read } from '#web/api/read.server.ts';
import { requireAccount } from '#web/features/accounts/guards.server.ts';
import { pageTitle } from '#web/features/site/page-title.ts';
import { AddArticleForm } from '#web/features/writing/add-article-form.tsx';
import { ClosedSubmissionsNotice } from '#web/features/writing/closed-submissions-notice.tsx';
import { NoPublisherYet } from '#web/features/writing/no-publisher-yet.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.addArticles.ts';

export async function loader(args: Route.LoaderArgs): Promise<{ me: Me; publisherNames: string[] }> {
  const me = await requireAccount(args);
  return { me, publisherNames: await read(args.context, 'GET /publisherNames') };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, 'Your Story');
}

export default function AddArticles({ loaderData: { me, publisherNames } }: Route.ComponentProps): ReactNode {
  return (
    <Page>
      <PageHeader title="Your Story" subtitle="An editor reads every article before it is published." />
      <ClosedSubmissionsNotice isAdmin={me.isAdmin} />
      {publisherNames.length > 0 ? (
        <AddArticleForm key={me._id} authorId={me._id} publisherNames={publisherNames} />
      ) : (
        <NoPublisherYet isAdmin={me.isAdmin} />
      )}
    </Page>
  );
}
