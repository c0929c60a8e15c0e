import type { ReactNode } from 'react';
import { data, redirect } from 'react-router';
import type { OpenedGift } from '#contract/calls/gifts.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { giftMeta } from '#web/screens/article/gift-meta.ts';
import { GiftScreen, UnpublishedGiftScreen } from '#web/screens/article/gift-screen.tsx';
import { type ArticlePage, loadPageAround } from '#web/screens/article/load-article-page.server.ts';
import type { Route } from './+types/_site.gift.$token.ts';

type GiftPage = Omit<OpenedGift, 'article'> & { page: ArticlePage | null };

const secretAddressHeaders = {
  'Cache-Control': 'no-store',
  'X-Robots-Tag': 'noindex, noarchive',
  // Not `no-referrer`: the policy outlives this page, and sign-in services may check the site's origin.
  'Referrer-Policy': 'strict-origin',
};

/** Unlike `headers`, this also covers errors, and a request for the data of the other routes alone. */
export const middleware: Route.MiddlewareFunction[] = [
  async (_, next) => {
    const response = await next();
    for (const [name, value] of Object.entries(secretAddressHeaders)) response.headers.set(name, value);
    return response;
  },
];

export async function loader({
  context,
  params,
  url,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<GiftPage>>> {
  const { article, ...gift } = await readAsSelf(context, 'GET /gifts/:token', { params });
  const isLive = gift.state === 'live';
  const isGiftNeeded = article?.isPremium && (isLive || article.locked);
  if (article && !isGiftNeeded) throw redirect(article.path);
  const page = article && (await loadPageAround(context, article, url));
  return data({ ...gift, page }, isLive ? 200 : 410);
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return giftMeta(matches, loaderData.page);
}

export default function GiftedArticle({ loaderData: { page, ...gift } }: Route.ComponentProps): ReactNode {
  return page ? <GiftScreen {...gift} page={page} /> : <UnpublishedGiftScreen />;
}
