import { lazy, type ReactNode, Suspense } from 'react';
import { t } from '#contract/messages.ts';
import { Spinner } from '#web/ui/spinner.tsx';
import { useHydrated } from '#web/ui/use-hydrated.ts';
import { ChartsMissing } from './charts-missing.tsx';
import type { DayBarsProps } from './day-bars.tsx';

const DayBars = lazy<(props: DayBarsProps) => ReactNode>(() =>
  import('./day-bars.tsx').then(
    (charts) => ({ default: charts.DayBars }),
    () => ({ default: ChartsMissing }),
  ),
);

/** `className` gives the height, so that the page stands still while the chart loads. */
export function DayChart({ className, ...chart }: DayBarsProps & { className: string }): ReactNode {
  const isHydrated = useHydrated();
  const waiting = <Spinner className="h-full" />;
  return (
    <div className="needs-script mb-3">
      <ul aria-hidden className="small-print mb-2 flex flex-wrap gap-x-5">
        {chart.series.map(({ name, fill }) => (
          <li key={fill} className="flex items-center gap-2">
            <svg className="size-2.5">
              <rect width="10" height="10" fill={fill} />
            </svg>
            {t(name)}
          </li>
        ))}
      </ul>
      <div className={className}>
        <Suspense fallback={waiting}>{isHydrated ? <DayBars {...chart} /> : waiting}</Suspense>
      </div>
    </div>
  );
}
