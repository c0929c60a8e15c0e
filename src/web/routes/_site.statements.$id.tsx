import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import { t } from '#contract/messages.ts';
import { nameOfMonth } from '#contract/months.ts';
import { can } from '#contract/permissions.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { StatementSheet } from '#web/features/billing/statements/statement-sheet.tsx';
import { actorOf } from '#web/shared/session/actor.ts';
import { requireAccount } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.statements.$id.ts';

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ statement: Answer<'GET /statements/:id'>; seesAll: boolean }> {
  const me = await requireAccount(args);
  const statement = await readAsSelf(args.context, 'GET /statements/:id', { params: args.params });
  return { statement, seesAll: can(actorOf(me), 'money.manage') };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Statement'));
}

export default function Statement({ loaderData: { statement, seesAll } }: Route.ComponentProps): ReactNode {
  return (
    <Page width="text">
      <PageHeader
        kicker={t('Statement')}
        title={nameOfMonth(statement.month)}
        subtitle={statement.payeeName}
      />
      <StatementSheet statement={statement} />
      <div className="mt-8 flex flex-wrap gap-3 print:hidden">
        <Button onClick={() => window.print()}>{t('Print')}</Button>
        <ButtonLink
          to={seesAll ? `/dashboard/statements?month=${statement.month}` : '/myStatements'}
          variant="secondary"
        >
          {seesAll ? t('All statements') : t('My Statements')}
        </ButtonLink>
      </div>
    </Page>
  );
}
