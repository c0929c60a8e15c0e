import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import { monthPattern } from '#contract/calls/archive.ts';
import { t } from '#contract/messages.ts';
import { nameOfMonth } from '#contract/months.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { StoryCalendar } from '#web/features/newsroom/archive/story-calendar.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import type { Route } from './+types/dashboard.calendar.ts';

export async function loader(request: Route.LoaderArgs): Promise<Answer<'GET /calendar'>> {
  await requireDashboard(request, 'calendar');
  const month = monthPattern.exec(request.url.searchParams.get('month') ?? '')?.[0];
  return readAsSelf(request.context, 'GET /calendar', { query: { month } });
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Calendar'));
}

export default function Calendar({ loaderData }: Route.ComponentProps): ReactNode {
  const { month, previousMonth, nextMonth, days } = loaderData;
  const sumOf = (kind: 'ran' | 'scheduled'): number => days.reduce((sum, day) => sum + day[kind], 0);
  const facts = {
    ran: sumOf('ran'),
    scheduled: sumOf('scheduled'),
    timeZone: useSite().timeZone.replaceAll('_', ' '),
  };
  return (
    <>
      <DeskHeader
        title={nameOfMonth(month)}
        subtitle={
          <span role="status">
            {t(
              '{ran, plural, =0 {No story ran} one {# story ran} other {# stories ran}}, and {scheduled, plural, =0 {none is} one {# is} other {# are}} scheduled. Time zone: {timeZone}.',
              facts,
            )}
          </span>
        }
        search={
          <nav aria-label={t('Months')} className="flex flex-wrap gap-2">
            <Step label={t('Previous month')} month={previousMonth}>
              <ChevronLeft size={18} />
            </Step>
            <ButtonLink to="/dashboard/calendar" variant="secondary">
              {t('This month')}
            </ButtonLink>
            <Step label={t('Next month')} month={nextMonth}>
              <ChevronRight size={18} />
            </Step>
            <ButtonLink to="/dashboard/calendar#today" variant="secondary" className="md:hidden">
              {t('Today')}
            </ButtonLink>
          </nav>
        }
      />
      <StoryCalendar {...loaderData} />
    </>
  );
}

function Step({ label, month, children }: { label: string; month: string; children: ReactNode }): ReactNode {
  return (
    <ButtonLink
      to={`?month=${month}`}
      variant="secondary"
      aria-label={label}
      title={label}
      className="button-icon"
    >
      {children}
    </ButtonLink>
  );
}
