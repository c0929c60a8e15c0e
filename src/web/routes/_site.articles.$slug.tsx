import type { ReactNode } from 'react';
import { requirePresentAddress } from '#web/features/base/addresses/present-address.server.ts';
import { articleMeta } from '#web/screens/article/article-meta.ts';
import { ArticleScreen } from '#web/screens/article/article-screen.tsx';
import { type ArticlePage, loadArticlePage } from '#web/screens/article/load-article-page.server.ts';
import type { Route } from './+types/_site.articles.$slug.ts';

export async function loader({ context, params, url }: Route.LoaderArgs): Promise<ArticlePage> {
  const page = await loadArticlePage(context, params.slug, url);
  requirePresentAddress(url, page.article.path);
  return page;
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return articleMeta(matches, loaderData);
}

export default function ReadableArticlePage({ loaderData }: Route.ComponentProps): ReactNode {
  return <ArticleScreen page={loaderData} />;
}
