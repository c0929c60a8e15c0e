import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { Me } from '#contract/calls/accounts.ts';
import type { DraftCard } from '#contract/calls/drafts.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { read, readAsSelf } from '#web/api/read.server.ts';
import { ClosedSubmissionsNotice } from '#web/features/newsroom/writing/closed-submissions-notice.tsx';
import { NewStory } from '#web/features/newsroom/writing/new-story.tsx';
import { NoPublisherYet } from '#web/features/newsroom/writing/no-publisher-yet.tsx';
import { actorOf } from '#web/shared/session/actor.ts';
import { requireAccount } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.addArticles.ts';

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ me: Me; publisherNames: string[]; drafts: DraftCard[] }> {
  const me = await requireAccount(args);
  const drafts = await readAsSelf(args.context, 'GET /drafts');
  return { me, drafts, publisherNames: await read(args.context, 'GET /publisherNames') };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Your Story'));
}

export default function AddArticles({ loaderData }: Route.ComponentProps): ReactNode {
  const { me, publisherNames, drafts } = loaderData;
  const { key } = useLocation();
  const actor = actorOf(me);
  const mayPublish = can(actor, 'articles.publish');
  return (
    <Page>
      <PageHeader
        title={t('Your Story')}
        subtitle={
          mayPublish
            ? t('Send it to the desk for review, or publish it yourself.')
            : t('An editor reads every article before it is published.')
        }
      />
      <ClosedSubmissionsNotice isExempt={can(actor, 'limits.skip')} />
      {publisherNames.length > 0 ? (
        <NewStory
          key={`${me._id} ${key}`}
          authorId={me._id}
          mayPublish={mayPublish}
          drafts={drafts}
          publisherNames={publisherNames}
        />
      ) : (
        <NoPublisherYet mayAdd={can(actor, 'publishers.edit')} />
      )}
    </Page>
  );
}
