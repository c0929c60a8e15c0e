import type { Site } from '#contract/calls/site.ts';
import { requirePresentAddress } from '#web/features/base/addresses/present-address.server.ts';
import { articleMeta } from '#web/screens/article/article-meta.ts';
import { ArticleScreen } from '#web/screens/article/article-screen.tsx';
import {
  type ArticlePage,
  insetsOf,
  loadArticlePage,
} from '#web/screens/article/load-article-page.server.ts';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function articlePage({ context, name, url, site }: PageRequest): Promise<ShownPage> {
  const page = await loadArticlePage(context, name, url);
  requirePresentAddress(url, page.article.path);
  return shown(site, page);
}

export async function articleDetailsPage({ context, name, url, site }: PageRequest): Promise<ShownPage> {
  return shown(site, await loadArticlePage(context, name, url));
}

function shown(site: Site, page: ArticlePage): ShownPage {
  return { meta: articleMeta(site, page), content: <ArticleScreen page={page} />, insets: insetsOf(page) };
}
