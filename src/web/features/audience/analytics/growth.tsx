import type { ReactNode } from 'react';
import type { LeadingStory, SubscriberMonth } from '#contract/calls/growth.ts';
import { t } from '#contract/messages.ts';
import { formatSums } from '#contract/money.ts';
import { nameOfMonth } from '#contract/months.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { type Column, Table } from '#web/ui/table.tsx';
import { ArticleCell } from './article-cell.tsx';

export interface GrowthFigures {
  months: SubscriberMonth[];
  stories: LeadingStory[];
}

const summaryClass = 'py-3 text-sm font-semibold hover:text-accent';
const className = 'tabular-nums md:text-end';

/** A paper without subscriptions sees nothing of them. */
export function Growth({ months, stories }: GrowthFigures): ReactNode {
  const [present] = months;
  return (
    <>
      {present && (
        <section aria-label={t('Subscribers')} className="mb-6 border-t border-ink">
          <ThisMonth month={present} />
          <details>
            <summary className={summaryClass}>{t('Subscribers by month')}</summary>
            <Table
              caption={t('Subscribers by month')}
              columns={monthColumns(months)}
              rows={months}
              rowKey={({ month }) => month}
            />
            <p className="small-print py-3">
              {t(
                'Recurring revenue is after discounts and without tax. It includes any monthly support, and a yearly plan counts a twelfth. A trial counts once it is paid for.',
              )}
            </p>
          </details>
        </section>
      )}
      {stories.length > 0 && (
        <details className="mb-6 border-t [section+&]:-mt-6">
          <summary className={summaryClass}>{t('Stories that led to sign-ups and sales')}</summary>
          <Table
            caption={t('Sign-ups and sales by story')}
            columns={storyColumns()}
            rows={stories}
            rowKey={({ _id }) => _id}
          />
          <p className="small-print py-3">
            {t(
              'In the last 12 months, by the story that a reader left to sign up or pay. Revenue is net, without tax, and includes renewals.',
            )}
          </p>
        </details>
      )}
    </>
  );
}

function ThisMonth({ month }: { month: SubscriberMonth }): ReactNode {
  const figures = [
    { name: t('Monthly recurring revenue'), value: formatSums(month.recurring) },
    { name: t('Subscribers'), value: formatCount(month.subscribers) },
    { name: t('New this month'), value: formatCount(month.new) },
    { name: t('Lost this month'), value: formatCount(month.lost) },
    ...(month.supporters > 0
      ? [{ name: t('Monthly supporters'), value: formatCount(month.supporters) }]
      : []),
  ];
  return (
    <dl className="grid grid-cols-2 gap-x-6 border-b py-2 sm:grid-cols-3 xl:grid-cols-5">
      {figures.map(({ name, value }) => (
        <div key={name} className="py-2">
          <dt className="small-print">{name}</dt>
          <dd className="headline mt-2 text-3xl tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function monthColumns(months: SubscriberMonth[]): Column<SubscriberMonth>[] {
  const count = (
    header: string,
    name: 'new' | 'movedIn' | 'lost' | 'subscribers' | 'supporters',
  ): Column<SubscriberMonth> => ({
    header,
    className,
    cell: (month) => formatCount(month[name]),
  });
  return [
    { header: t('Month'), isMain: true, className: 'font-semibold', cell: ({ month }) => nameOfMonth(month) },
    count(t('New|subscribers who have just joined'), 'new'),
    ...(months.some(({ movedIn }) => movedIn > 0) ? [count(t('Moved in'), 'movedIn')] : []),
    count(t('Lost'), 'lost'),
    count(t('Subscribers'), 'subscribers'),
    ...(months.some(({ supporters }) => supporters > 0)
      ? [count(t('Monthly supporters'), 'supporters')]
      : []),
    { header: t('Recurring revenue'), className, cell: ({ recurring }) => formatSums(recurring) },
  ];
}

function storyColumns(): Column<LeadingStory>[] {
  return [
    {
      header: t('Article'),
      isMain: true,
      cell: (story) => <ArticleCell {...story} note={story.isPremium ? t('Premium') : t('Free')} />,
    },
    { header: t('Sign-ups'), className, cell: ({ signUps }) => formatCount(signUps) },
    { header: t('Sales'), className, cell: ({ sales }) => formatCount(sales) },
    { header: t('Revenue'), className, cell: ({ revenue }) => formatSums(revenue) },
  ];
}
