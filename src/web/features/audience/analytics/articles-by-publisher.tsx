import { lazy, type ReactNode, Suspense } from 'react';
import { t } from '#contract/messages.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { Spinner } from '#web/ui/spinner.tsx';
import { useHydrated } from '#web/ui/use-hydrated.ts';
import { ChartsMissing } from './charts-missing.tsx';
import { chartedSharesOf, type PublisherCount, type Share, sharesOf } from './shares.ts';

const PublisherCharts = lazy<(props: { shares: Share[] }) => ReactNode>(() =>
  import('./publisher-charts.tsx').then(
    (charts) => ({ default: charts.PublisherCharts }),
    () => ({ default: ChartsMissing }),
  ),
);

export function ArticlesByPublisher({ counts }: { counts: PublisherCount[] }): ReactNode {
  const isHydrated = useHydrated();
  const waiting = <Spinner className="col-span-full row-span-full" />;
  return (
    <section aria-labelledby="by-publisher" className="mt-8">
      <h2 id="by-publisher" className="headline text-2xl">
        {t('Articles by Publisher')}
      </h2>
      <div className="needs-script mt-2 grid grid-cols-1 grid-rows-[400px_400px] gap-x-10 md:grid-cols-2 md:grid-rows-[400px]">
        <Suspense fallback={waiting}>
          {isHydrated ? <PublisherCharts shares={chartedSharesOf(counts)} /> : waiting}
        </Suspense>
      </div>
      <ShareTable shares={sharesOf(counts)} />
    </section>
  );
}

function ShareTable({ shares }: { shares: Share[] }): ReactNode {
  return (
    <table className="mt-4 w-full border-t border-ink text-end text-sm tabular-nums">
      <caption className="sr-only">{t('Articles by Publisher, in figures')}</caption>
      <thead className="text-xs whitespace-nowrap text-muted">
        <tr className="border-b *:py-2.5 *:font-semibold">
          <th scope="col" className="text-start">
            {t('Publisher')}
          </th>
          <th scope="col" className="w-18 sm:w-28">
            {t('Articles')}
          </th>
          <th scope="col" className="w-18 sm:w-28">
            {t('Share|a part of a total')}
          </th>
        </tr>
      </thead>
      <tbody>
        {shares.map(({ name, articles, percentage, fill }) => (
          <tr key={name} className="border-b *:py-2.5">
            <th scope="row" className="text-start font-medium">
              <span className="flex items-center gap-2.5">
                <svg aria-hidden className="size-3 flex-none">
                  <rect width="12" height="12" fill={fill} />
                </svg>
                <bdi>{name}</bdi>
              </span>
            </th>
            <td>{formatCount(articles)}</td>
            <td>{percentage}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
