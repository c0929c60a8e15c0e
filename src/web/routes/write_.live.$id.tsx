import type { ReactNode } from 'react';
import { redirect } from 'react-router';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { LiveDesk, type LiveDeskProps } from '#web/features/newsroom/live/live-desk.tsx';
import { BarFrame } from '#web/features/newsroom/story-editor/top-bar.tsx';
import { actorOf } from '#web/shared/session/actor.ts';
import { requireAccount, requireRoleInForce } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { SkipLink } from '#web/ui/skip-link.tsx';
import { ThemeSwitch } from '#web/ui/theme-switch.tsx';
import type { Route } from './+types/write_.live.$id.ts';

export async function loader(args: Route.LoaderArgs): Promise<LiveDeskProps> {
  const { context, params } = args;
  const me = await requireAccount(args);
  requireRoleInForce(me);
  const story = await readAsSelf(context, 'GET /approvedArticles/:id', { params });
  if (!can(actorOf(me), 'updates.post') || !story.isLiveBlog) throw redirect(story.path);
  return { me, story, coverage: await readAsSelf(context, 'GET /approvedArticles/:id/coverage', { params }) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Live coverage'));
}

export default function PostUpdates({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <div data-story-window className="max-md:[--story-bar:3.25rem]">
      <SkipLink />
      <BarFrame>
        <div className="ms-auto flex h-13 items-center">
          <ThemeSwitch />
        </div>
      </BarFrame>
      <main id="content" tabIndex={-1} className="px-4 pt-5 pb-24 sm:px-14 md:pt-10">
        <div className="mx-auto max-w-[39rem]">
          <LiveDesk key={`${loaderData.me._id} ${loaderData.story._id}`} {...loaderData} />
        </div>
      </main>
    </div>
  );
}
