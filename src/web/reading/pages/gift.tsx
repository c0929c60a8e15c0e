import { redirect } from 'react-router';
import { readAsSelf } from '#web/api/read.server.ts';
import { giftMeta } from '#web/screens/article/gift-meta.ts';
import { GiftScreen, UnpublishedGiftScreen } from '#web/screens/article/gift-screen.tsx';
import { insetsOf, loadPageAround } from '#web/screens/article/load-article-page.server.ts';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function giftPage({ context, name: token, url, site }: PageRequest): Promise<ShownPage> {
  const { article, ...gift } = await readAsSelf(context, 'GET /gifts/:token', { params: { token } });
  const isLive = gift.state === 'live';
  const isGiftNeeded = article && article.access !== 'public' && (isLive || article.locked);
  if (article && !isGiftNeeded) throw redirect(article.path);
  const page = article && (await loadPageAround(context, article, url, token));
  return {
    status: isLive ? 200 : 410,
    meta: giftMeta(site, page),
    insets: page ? insetsOf(page) : [],
    content: page ? <GiftScreen {...gift} token={token} page={page} /> : <UnpublishedGiftScreen />,
  };
}
