import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { ArticleDifference } from '#web/features/newsroom/articles/article-difference.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { rich } from '#web/ui/rich.tsx';
import type { Route } from './+types/_site.myArticles_.changes.$id.ts';

export function loader(args: Route.LoaderArgs): Promise<Answer<'GET /myArticles/:id/changes'>> {
  requireSignedIn(args);
  return readAsSelf(args.context, 'GET /myArticles/:id/changes', { params: args.params });
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('What the Desk Changed'));
}

export default function DeskChanges({ loaderData, params }: Route.ComponentProps): ReactNode {
  const { before, after, editorName, at } = loaderData;
  return (
    <Page width="text">
      <PageHeader title={t('What the Desk Changed')} subtitle={<bdi>{after.articleTitle}</bdi>} />
      <p className="small-print mb-4">
        {rich(
          'Last changed by {editor} on {time}. Added words are underlined, and removed ones struck through.',
          {
            editor: <bdi className="font-semibold text-soft">{editorName ?? t('Someone')}</bdi>,
            time: useDates().withTime(at),
          },
        )}
      </p>
      <ArticleDifference before={before} after={after} />
      <div className="mt-8 flex flex-wrap gap-3">
        <ButtonLink to="/myArticles">{t('My Articles')}</ButtonLink>
        <ButtonLink to={`/myArticles?notes=${params.id}`} variant="secondary">
          {t('Write to the desk')}
        </ButtonLink>
      </div>
    </Page>
  );
}
