import type { ReactNode } from 'react';
import { redirect, useLocation } from 'react-router';
import type { Me } from '#contract/calls/accounts.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { read, readAsSelf } from '#web/api/read.server.ts';
import { StoryEditor } from '#web/features/newsroom/story-editor/story-editor.tsx';
import { Finder } from '#web/screens/dashboard/finder/finder.tsx';
import { actorOf } from '#web/shared/session/actor.ts';
import { requireAccount, requireRoleInForce } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { storyTargetIn } from '#web/shared/site/write-address.ts';
import type { Route } from './+types/write.ts';

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ me: Me; publisherNames: string[]; usualPublisher: string | undefined }> {
  const me = await requireAccount(args);
  requireRoleInForce(me);
  if (!can(actorOf(me), 'articles.publish')) throw redirect(readersAddress(args.url));
  const publisherNames = await read(args.context, 'GET /publisherNames');
  const { items } = await readAsSelf(args.context, 'GET /myArticles', { query: { limit: 1 } });
  return { me, publisherNames, usualPublisher: items[0]?.publisherName ?? publisherNames[0] };
}

/** Where somebody who is not on the staff does the same work. */
function readersAddress({ searchParams }: URL): string {
  const { draftId, articleId } = storyTargetIn(searchParams);
  if (draftId) return `/addArticles?draft=${encodeURIComponent(draftId)}`;
  if (articleId && searchParams.has('margin')) return `/myArticles?margin=${encodeURIComponent(articleId)}`;
  return articleId ? '/myArticles' : '/addArticles';
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Story editor'));
}

export default function Write({ loaderData }: Route.ComponentProps): ReactNode {
  const { key } = useLocation();
  return (
    <>
      <StoryEditor key={`${loaderData.me._id} ${key}`} {...loaderData} />
      <Finder actor={actorOf(loaderData.me)} />
    </>
  );
}
