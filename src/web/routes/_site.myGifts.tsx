import type { ReactNode } from 'react';
import type { Allowance, Gift } from '#contract/calls/gifts.ts';
import { giftDays, giftsPerMonth } from '#contract/gifts.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { GiftTable } from '#web/features/billing/gifts/gift-table.tsx';
import { GiftsLeft } from '#web/features/billing/gifts/gifts-left.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { actorOf } from '#web/shared/session/actor.ts';
import { requireAccount } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/_site.myGifts.ts';

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ gifts: Gift[]; allowance: Allowance; mayGive: boolean; page: number; totalPages: number }> {
  const mayGive = can(actorOf(await requireAccount(args)), 'premium.give');
  const { context, url } = args;
  const page = pageIn(url.searchParams);
  const { items, total } = await readAsSelf(context, 'GET /myGifts', { query: { page } });
  const allowance = await readAsSelf(context, 'GET /myGifts/allowance');
  return {
    gifts: items,
    allowance,
    mayGive,
    page,
    totalPages: countPagesOrRedirect(url, total, defaultPageSize),
  };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Gift Links'));
}

export default function MyGifts({ loaderData }: Route.ComponentProps): ReactNode {
  const { gifts, allowance, mayGive, ...paging } = loaderData;
  const terms = { count: giftsPerMonth, days: giftDays };
  return (
    <Page width="medium">
      <PageHeader
        title={t('Gift Links')}
        subtitle={
          mayGive
            ? t(
                'You can give {count, plural, one {# premium article} other {# premium articles}} a month, each for {days, plural, one {# day} other {# days}}.',
                terms,
              )
            : t(
                'With a pass you can give {count, plural, one {# premium article} other {# premium articles}} a month, each for {days, plural, one {# day} other {# days}}.',
                terms,
              )
        }
        actions={
          <ButtonLink to={mayGive ? '/premiumArticles' : '/subscriptions'} variant="secondary">
            {mayGive ? t('Find an article') : t('See plans')}
          </ButtonLink>
        }
      />
      <div className="space-y-6">
        {mayGive && <GiftsLeft allowance={allowance} />}
        {gifts.length > 0 ? (
          <GiftTable gifts={gifts} />
        ) : (
          <EmptyState title={t('You have given no articles yet.')}>
            {mayGive
              ? t('You find a Gift button on every premium article.')
              : t('Pass holders find a Gift button on every premium article.')}
          </EmptyState>
        )}
      </div>
      <Pager {...paging} />
    </Page>
  );
}
