import type { ReactNode } from 'react';
import type { KeptLetter } from '#contract/calls/mail.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { msg, t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { KeptLetterView } from '#web/features/base/mail/kept-letter.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.outbox.ts';

const explanations = {
  outbox: msg('The demo keeps its mail here instead of sending it. The links work.'),
  smtp: msg('This site sends its mail over SMTP, and keeps no copy.'),
  off: msg('This site sends no mail. Set SMTP_URL to switch it on.'),
};

export async function loader(
  request: Route.LoaderArgs,
): Promise<{ letters: KeptLetter[]; page: number; totalPages: number }> {
  await requireDashboard(request, 'outbox');
  const page = pageIn(request.url.searchParams);
  const { items, total } = await readAsSelf(request.context, 'GET /outbox', { query: { page } });
  return { letters: items, page, totalPages: countPagesOrRedirect(request.url, total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Outbox'));
}

export default function Outbox({
  loaderData: { letters, page, totalPages },
}: Route.ComponentProps): ReactNode {
  const { mail } = useSite();
  return (
    <>
      <DeskHeader title={t('Outbox')} subtitle={t(explanations[mail])} />
      {letters.map((letter) => (
        <KeptLetterView key={letter._id} letter={letter} />
      ))}
      {letters.length === 0 && (
        <EmptyState title={t('No mail here.')}>
          {mail === 'outbox' &&
            t('Create an account or ask for a password reset, and its mail appears here.')}
        </EmptyState>
      )}
      <Pager page={page} totalPages={totalPages} />
    </>
  );
}
