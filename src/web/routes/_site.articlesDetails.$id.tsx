import type { ReactNode } from 'react';
import { articleMeta } from '#web/screens/article/article-meta.ts';
import { ArticleScreen } from '#web/screens/article/article-screen.tsx';
import { type ArticlePage, loadArticlePage } from '#web/screens/article/load-article-page.server.ts';
import type { Route } from './+types/_site.articlesDetails.$id.ts';

export function loader({ context, params, url }: Route.LoaderArgs): Promise<ArticlePage> {
  return loadArticlePage(context, params.id, url);
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return articleMeta(matches, loaderData);
}

export default function ArticleDetailsPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <ArticleScreen page={loaderData} />;
}
